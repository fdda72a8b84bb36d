import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../internal/icons.js';

export type Action = () => unknown;

/** A screen's button. The second half of a double click is ignored: it was meant for the screen before. */
export function button(
  text: string,
  action: Action,
  role: 'leads' | 'primary' | 'secondary' = 'secondary',
): unknown {
  return html`<pairs-button
    exportparts="button"
    variant=${role === 'secondary' ? role : 'primary'}
    ?data-focus=${role === 'leads'}
    @click=${(event: MouseEvent) => event.detail < 2 && action()}
    >${text}</pairs-button
  >`;
}

/** An icon, with its name beside it where there is room. */
export function tool(text: string, path: string, action: Action): unknown {
  return html`<pairs-button class="tool" exportparts="button" @click=${action}
    >${icon(path)}<span>${text}</span></pairs-button
  >`;
}

export function toggle(text: string, isOn: boolean, set: (isOn: boolean) => void): unknown {
  return html`<label
    ><input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${text}</label
  >`;
}

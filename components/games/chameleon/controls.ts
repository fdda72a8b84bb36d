import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../elements/core/icons.js';

export type Action = () => unknown;

/** A screen's button; the one that `leads` takes the focus. */
export function button(text: string, action: Action, role?: 'leads'): unknown {
  return html`<pairs-button
    exportparts="button"
    variant=${role ? 'primary' : 'secondary'}
    ?data-focus=${role === 'leads'}
    @click=${action}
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

import { html } from 'lit';
import { icon } from '../../elements/core/icons.js';

export type Action = () => unknown;

/** A button. The one that `leads` takes the focus when its screen or dialog appears. */
export function button(content: unknown, action: Action, { primary = false, leads = false } = {}): unknown {
  return html`<pairs-button
    exportparts="button"
    variant=${primary ? 'primary' : 'secondary'}
    ?data-focus=${leads}
    ?autofocus=${leads}
    @click=${action}
    >${content}</pairs-button
  >`;
}

export function iconButton(label: string, path: string, action: Action): unknown {
  return html`<pairs-button exportparts="button" label=${label} @click=${action}
    >${icon(path)}</pairs-button
  >`;
}

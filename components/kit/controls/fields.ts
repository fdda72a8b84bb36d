import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export interface RadioGroup<Value> {
  readonly legend: string;
  /** With none, as for a fixed setting, there is no control. */
  readonly values?: readonly Value[];
  readonly chosen: Value;
  readonly label: (value: Value) => string;
  readonly choose: (value: Value) => unknown;
  readonly hint?: string;
  /** The chosen one takes the focus when its dialog opens. */
  readonly leads?: boolean;
}

/** One of a few values. Each label has the class `option`, and its value as another. */
export function radios<Value extends string | number>(group: RadioGroup<Value>): unknown {
  const { legend, values, chosen, label, choose, hint, leads } = group;
  if (!values) return nothing;
  const hintId = `hint-${values.join('-')}`;
  const option = (value: Value): unknown =>
    html`<label class="option ${value} ${value === chosen ? 'chosen' : ''}"
      ><input
        type="radio"
        name=${legend}
        .checked=${live(value === chosen)}
        ?data-focus=${leads && value === chosen}
        ?autofocus=${leads && value === chosen}
        @change=${() => choose(value)}
      />${label(value)}</label
    >`;
  return html`<fieldset aria-describedby=${hint ? hintId : nothing}>
      <legend>${legend}</legend>
      ${values.map(option)}
    </fieldset>
    ${hint ? html`<p id=${hintId} class="hint">${hint}</p>` : nothing}`;
}

export function toggle(label: string, isOn: boolean, set: (isOn: boolean) => unknown): unknown {
  return html`<label
    ><input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${label}</label
  >`;
}

import { html } from 'lit';
import '../../../components/elements/pairs-field/define.js';
import type { OptionChoice } from '../../../components/rules/game.js';
import type { Picked } from './preset.js';

/**
 * A list for each of a game's choices. With `open`, each begins with an empty value of that label, unless it has one of
 * its own.
 */
export function choiceFields(
  choices: readonly OptionChoice[] = [],
  picked: Picked = {},
  open?: string,
): unknown {
  return choices.map(({ name, label, values }) => {
    const offered =
      open && !values.some(({ value }) => value === '') ? [{ value: '', label: open }, ...values] : values;
    return html`<pairs-field>
      <label for=${name}>${label}</label>
      <select id=${name} name=${name}>
        ${offered.map(
          ({ value, label }) =>
            html`<option
              value=${String(value)}
              .selected=${String(value) === (picked[name] ?? String(offered[0]?.value))}
            >
              ${label}
            </option>`,
        )}
      </select>
    </pairs-field>`;
  });
}

import { html } from 'lit';
import type { Choices } from '../../kit/configurable-element.js';
import { LEVELS } from '../../rules/simon/levels.js';
import type { SimonSay } from './phrases.js';

export type SimonSettings = {
  readonly sounds: 'beeps' | 'harpsichord' | 'farm' | 'raspberries' | 'silence';
  /** The starting level. */
  readonly level: 1 | 2 | 3;
};

export const CHOICES: Choices<SimonSettings> = {
  sounds: ['beeps', 'harpsichord', 'farm', 'raspberries', 'silence'],
  level: LEVELS,
};

export function settingsForm(
  settings: SimonSettings,
  say: SimonSay,
  choose: (changes: Partial<SimonSettings>) => void,
): unknown {
  const option = <Name extends keyof SimonSettings>(
    name: Name,
    value: SimonSettings[Name],
    label: string,
  ): unknown =>
    html`<label class="option">
      <input
        type="radio"
        name=${name}
        .checked=${settings[name] === value}
        @change=${() => choose({ [name]: value })}
      />
      ${label}
    </label>`;
  return html`<fieldset>
      <legend>${say('sounds')}</legend>
      ${CHOICES.sounds.map((sounds) => option('sounds', sounds, say(sounds)))}
    </fieldset>
    <fieldset aria-describedby="level-hint">
      <legend>${say('startingLevel')}</legend>
      ${CHOICES.level.map((level) => option('level', level, say('level', { level })))}
    </fieldset>
    <p id="level-hint" class="hint">${say('startingLevelHint')}</p>`;
}

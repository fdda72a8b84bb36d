import { html } from 'lit';
import { type ChameleonTheme, colourOf, THEMES } from './colours.js';
import { toggle } from './controls.js';
import type { ChameleonSay } from './phrases.js';

export type ChameleonSettings = {
  readonly theme: ChameleonTheme;
  readonly strict: boolean;
  readonly muted: boolean;
};

type Change = (changes: Partial<ChameleonSettings>) => void;

const THEMED_PAD = 4;

export function strictMode(say: ChameleonSay, isOn: boolean, change: Change): unknown {
  return html`<div class="strict">
    ${toggle(say('strict'), isOn, (strict) => change({ strict }))}
    <p>${say('strictRule')}</p>
  </div>`;
}

export function settingsForm(say: ChameleonSay, settings: ChameleonSettings, change: Change): unknown {
  return html`<div class="settings">
    <fieldset>
      <legend>${say('theme')}</legend>
      ${THEMES.map(
        (theme) =>
          html`<label class=${colourOf(THEMED_PAD, theme)}
            ><input
              type="radio"
              name="theme"
              .checked=${theme === settings.theme}
              @change=${() => change({ theme })}
            />${say(theme)}</label
          >`,
      )}
    </fieldset>
    ${strictMode(say, settings.strict, change)}
    ${toggle(say('sound'), !settings.muted, (isOn) => change({ muted: !isOn }))}
  </div>`;
}

import { html, nothing } from 'lit';
import { radios, toggle } from '../../kit/index.js';
import type { ChameleonScene } from './game.js';

export function strictMode(
  { say, choices, hasPreset }: ChameleonScene,
  isOn: boolean,
  set: (isOn: boolean) => void,
): unknown {
  if (hasPreset || !choices.strict) return nothing;
  return html`<div class="strict">
    ${toggle(say('strict'), isOn, set)}
    <p>${say('strictRule')}</p>
  </div>`;
}

export const hasSettings = ({ choices, hasPreset }: ChameleonScene): boolean =>
  Boolean(choices.theme ?? choices.muted ?? (!hasPreset && choices.strict));

export function settingsForm({ settings, choices, say, choose }: ChameleonScene, strict: unknown): unknown {
  const themes = radios({
    legend: say('theme'),
    values: choices.theme,
    chosen: settings.theme,
    label: (theme) => say(theme),
    choose: (theme) => choose({ theme }),
  });
  return html`<div class="settings">
    ${themes} ${strict}
    ${choices.muted && toggle(say('sound'), !settings.muted, (isOn) => choose({ muted: !isOn }))}
  </div>`;
}

import { html, nothing } from 'lit';
import { radios, toggle } from '../../kit/index.js';
import { THEMES } from './colours.js';
import type { ChameleonScene } from './game.js';

export function strictMode(
  { say, hasPreset }: ChameleonScene,
  isOn: boolean,
  set: (isOn: boolean) => void,
): unknown {
  if (hasPreset) return nothing;
  return html`<div class="strict">
    ${toggle(say('strict'), isOn, set)}
    <p>${say('strictRule')}</p>
  </div>`;
}

export function settingsForm({ settings, say, choose }: ChameleonScene, strict: unknown): unknown {
  const themes = radios({
    legend: say('theme'),
    values: THEMES,
    chosen: settings.theme,
    label: (theme) => say(theme),
    choose: (theme) => choose({ theme }),
  });
  return html`<div class="settings">
    ${themes} ${strict} ${toggle(say('sound'), !settings.muted, (isOn) => choose({ muted: !isOn }))}
  </div>`;
}

// What the dialogs hold.
import { html, nothing } from 'lit';
import { type Action, button, HELP, icon, PAUSE, radios, resultScreen } from '../../kit/index.js';
import type { SimonState } from '../../rules/simon/rules.js';
import { correction } from './commentary.js';
import { expectedPad, type PadLook } from './cues.js';
import type { SimonScene } from './game.js';
import { scoreline } from './hub.js';
import { colourOf, COLOURS, singer } from './singers.js';

export const PLACES = 5;

/** The menu's items in order, by phrase. */
const ICONS = {
  restart: 'M4 4v6h6M4.5 10A8 8 0 1 1 5 16',
  pause: PAUSE,
  settings: 'M3 7h18M3 17h18M9 4v6M15 14v6',
  scores: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  help: HELP,
  feedback: 'M4 5h16v11h-9l-5 4v-4H4z',
};

type Item = keyof typeof ICONS;

const HAND = html`<svg class="hand" viewBox="0 0 24 24">
  <path d="M8 3a2 2 0 0 1 4 0v6l6 1q3 1 3 4l-1 5q-1 3-4 3h-4q-2 0-3-2l-5-6q0-3 4-1z" />
</svg>`;

function step(phrase: 'helpWatch' | 'helpRepeat', look: PadLook, scene: SimonScene): unknown {
  const { say } = scene;
  const tiles = COLOURS.map((colour) => {
    const own = colour === 'red' ? look : 'resting';
    return html`<span class="pad ${colour} ${own}">${singer(scene, colour, own, look !== 'lit')}</span>`;
  });
  return html`<li>
    <div class="pads" aria-hidden="true">${tiles} ${look === 'lit' ? nothing : HAND}</div>
    <div>
      <h3>${say(phrase)}</h3>
      <p>${say(`${phrase}Text`)}</p>
    </div>
  </li>`;
}

export function help(scene: SimonScene): unknown {
  return html`<ol class="steps">
      ${step('helpWatch', 'lit', scene)} ${step('helpRepeat', 'pressed lit', scene)}
    </ol>
    <p class="hint">${scene.say('helpKeys')}</p>`;
}

/** An item with no action is left out. */
export function menu({ say }: SimonScene, actions: Readonly<Record<Item, Action | false>>): unknown {
  const item = (name: Item): unknown =>
    actions[name] ? button([icon(ICONS[name]), say(name)], actions[name]) : nothing;
  return html`<div class="menu">${(Object.keys(ICONS) as Item[]).map(item)}</div>`;
}

export const hasSettings = ({ choices, hasPreset }: SimonScene): boolean =>
  Boolean(choices.sounds ?? (!hasPreset && choices.level));

export function settingsForm(scene: SimonScene, onSounds: Action): unknown {
  const { settings, choices, hasPreset, say, choose } = scene;
  const sounds = radios({
    legend: say('sounds'),
    values: choices.sounds,
    chosen: settings.sounds,
    label: (name) => say(name),
    choose(name) {
      choose({ sounds: name });
      onSounds();
    },
  });
  const levels = radios({
    legend: say('startingLevel'),
    values: hasPreset ? undefined : choices.level,
    chosen: settings.level,
    label: (level) => say('level', { level }),
    choose: (level) => choose({ level }),
    hint: say('startingLevelHint'),
  });
  return [sounds, levels];
}

export function highScores({ say, number }: SimonScene, top: readonly number[], shared: unknown): unknown {
  const places = Array.from({ length: PLACES }, (_, place) => top[place] ?? 0);
  return html`<div class="scores">
    <div>
      <h3 id="top-scores">${say('topScores')}</h3>
      <ol class="top" aria-labelledby="top-scores">
        ${places.map((points) => html`<li class=${points ? 'taken' : ''}>${number(points)}</li>`)}
      </ol>
    </div>
    ${shared === nothing ? shared : html`<div>${shared}</div>`}
    <slot name="scores"></slot>
  </div>`;
}

export function result(state: SimonState, scene: SimonScene, isBest: boolean, playAgain: Action): unknown {
  const colour = colourOf(expectedPad(state));
  const screen = resultScreen(scene, {
    art: html`<span class="pad lit ${colour}">${singer(scene, colour, 'resting', true)}</span>`,
    summary: html`${scoreline(state.points, scene)}
      <p class="hint">${correction(state, scene)}</p>`,
    isBest,
    buttons: button(scene.say('playAgain'), playAgain),
  });
  return html`<div class="result">${screen}</div>`;
}

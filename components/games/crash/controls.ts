import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameState } from '../../kit/game-element.js';
import { icon, PAUSE, PLAY, SOUND_OFF, SOUND_ON } from '../../elements/core/icons.js';
import { ignoreHeldEnter } from '../../elements/core/keys.js';
import type { Command } from './keys.js';
import type { CrashFigures } from './records.js';
import type { CrashPhrase, CrashSay } from './phrases.js';

export interface Controls {
  readonly state: GameState;
  readonly gamesBegun: number;
  readonly isMuted: boolean;
  readonly account?: 'guest' | 'player';
  /** Null while they are on their way. */
  readonly figures: CrashFigures | null;
  readonly say: CrashSay;
  readonly allows: (command: Command) => boolean;
  readonly obey: (command: Command) => void;
}

const AVERAGE_PLACES = 5;

const ARROWS = [
  ['previousDeviceTheme', 'up', 'M6 15l6-6 6 6'],
  ['previousPlayerTheme', 'left', 'M15 6l-6 6 6 6'],
  ['nextPlayerTheme', 'right', 'M9 6l6 6-6 6'],
  ['nextDeviceTheme', 'down', 'M6 9l6 6 6-6'],
] as const;

function button(
  controls: Controls,
  command: Command,
  kind: string,
  face: unknown,
  name?: CrashPhrase,
): unknown {
  const label = name ? controls.say(name) : nothing;
  return html`<button
    class=${kind}
    part="button"
    aria-label=${label}
    title=${label}
    ?disabled=${!controls.allows(command)}
    @click=${() => controls.obey(command)}
    @keydown=${ignoreHeldEnter}
  >
    ${face}
  </button>`;
}

/** It acts as a finger lands, since a click would come too late. A click with no pointer is from a keyboard. */
function jumpButton(
  { say, allows, obey }: Controls,
  command: 'jumpLeft' | 'jumpRight',
  letter: string,
): unknown {
  return html`<button
    class="round jump ${command === 'jumpLeft' ? 'left' : 'right'}"
    part="button"
    aria-label=${say(command)}
    ?disabled=${!allows(command)}
    @pointerdown=${() => obey(command)}
    @click=${({ detail }: MouseEvent) => detail === 0 && obey(command)}
    @keydown=${ignoreHeldEnter}
  >
    ${letter}
  </button>`;
}

/** Each game has a new one, which like any control that has just appeared ignores the rest of a double tap. */
function startButton(controls: Controls): unknown {
  const { gamesBegun, state, say } = controls;
  return keyed(
    gamesBegun,
    button(controls, 'start', 'pill start', say(state === 'idle' ? 'start' : 'restart')),
  );
}

function figureList({ figures, say }: Controls): unknown {
  return html`<dl class="figures" part="figures">
    ${(['highScore', 'played', 'average'] as const).map(
      (name) =>
        html`<div>
          <dt>${say(name)}</dt>
          <dd>${figures?.[name].toFixed(name === 'average' ? AVERAGE_PLACES : 0) ?? '-'}</dd>
        </div>`,
    )}
  </dl>`;
}

/** All that is on the casing, round the screen. */
export function casing(controls: Controls): unknown {
  const { state, isMuted, account, say } = controls;
  const isPaused = state === 'paused';
  const accountLabel = say(account === 'player' ? 'logOut' : 'logIn');
  return html`${jumpButton(controls, 'jumpLeft', 'O')} ${jumpButton(controls, 'jumpRight', 'P')}
    <div class="system">
      ${startButton(controls)}
      ${button(controls, 'togglePause', 'pill', icon(isPaused ? PLAY : PAUSE), isPaused ? 'resume' : 'pause')}
      ${button(controls, 'toggleSound', 'pill', icon(isMuted ? SOUND_OFF : SOUND_ON), isMuted ? 'unmute' : 'mute')}
    </div>
    <div class="arrows">
      ${ARROWS.map(([command, way, path]) => button(controls, command, way, icon(path), command))}
    </div>
    <div class="letters">
      ${button(controls, 'showBoard', 'round', 'L', 'showBoard')}<span aria-hidden="true"
        >${say('topFive')}</span
      >
      ${button(controls, 'goBack', 'round', 'B', 'goBack')}<span aria-hidden="true">${say('back')}</span>
    </div>
    ${figureList(controls)} ${account ? button(controls, 'account', 'pill account', accountLabel) : nothing}`;
}

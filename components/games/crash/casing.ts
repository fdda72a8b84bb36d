import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Action, icon, PAUSE, PLAY, SOUND_OFF, SOUND_ON } from '../../kit/index.js';
import { type CrashScene, themesOf } from './game.js';
import type { CrashFigures } from './records.js';

const AVERAGE = { minimumFractionDigits: 5, maximumFractionDigits: 5, useGrouping: false };

const ARROWS = [
  ['previousDeviceTheme', 'up', 'M6 15l6-6 6 6'],
  ['previousPlayerTheme', 'left', 'M15 6l-6 6 6 6'],
  ['nextPlayerTheme', 'right', 'M9 6l6 6-6 6'],
  ['nextDeviceTheme', 'down', 'M6 9l6 6 6-6'],
] as const;

type Command =
  | (typeof ARROWS)[number][0]
  | 'jumpLeft'
  | 'jumpRight'
  | 'start'
  | 'togglePause'
  | 'toggleSound'
  | 'showBoard'
  | 'goBack'
  | 'account';

/** What each button of the console does. One with nothing to do is disabled. */
export type Commands = Readonly<Partial<Record<Command, Action>>>;

interface Casing {
  readonly gamesBegun: number;
  readonly account?: 'guest' | 'player';
  /** Null while they are on their way. */
  readonly figures: CrashFigures | null;
}

/** The arrows that have themes to change. */
export const arrowsOf = (scene: CrashScene): (typeof ARROWS)[number][] =>
  ARROWS.filter(
    ([command]) => themesOf(command.endsWith('PlayerTheme') ? 'playerTheme' : 'deviceTheme', scene).length,
  );

function key(kind: string, action: Action | undefined, face: unknown, label: unknown = nothing): unknown {
  return html`<button
    class=${kind}
    part=${kind.endsWith('start') ? 'button primary' : 'button'}
    aria-label=${label}
    title=${label}
    ?disabled=${!action}
    @click=${action}
  >
    ${face}
  </button>`;
}

/** It acts as a finger lands, since a click would come too late. A click with no pointer is from a keyboard. */
function jumpKey(side: string, jump: Action | undefined, letter: string, label: string): unknown {
  return html`<button
    class="round jump ${side}"
    part="button"
    aria-label=${label}
    ?disabled=${!jump}
    @pointerdown=${jump}
    @click=${({ detail }: MouseEvent) => detail === 0 && jump?.()}
  >
    ${letter}
  </button>`;
}

/** All that is round the screen. */
export function casing(scene: CrashScene, on: Commands, { gamesBegun, account, figures }: Casing): unknown {
  const { state, status, isMuted, say, number } = scene;
  const isPaused = status === 'paused';
  // Each game has a new one, which like any control that has just appeared ignores the rest of a double tap.
  const start = keyed(gamesBegun, key('pill start', on.start, say(state ? 'restart' : 'start')));
  const figure = (name: keyof CrashFigures): unknown =>
    html`<div>
      <dt>${say(name)}</dt>
      <dd>${figures ? number(figures[name], name === 'average' ? AVERAGE : undefined) : '-'}</dd>
    </div>`;
  const arrows = arrowsOf(scene).map(([command, way, path]) =>
    key(way, on[command], icon(path), say(command)),
  );
  return html`${jumpKey('left', on.jumpLeft, 'O', say('jumpLeft'))}
    ${jumpKey('right', on.jumpRight, 'P', say('jumpRight'))}
    <div class="system">
      ${start}
      ${key('pill', on.togglePause, icon(isPaused ? PLAY : PAUSE), say(isPaused ? 'resume' : 'pause'))}
      ${isMuted === undefined ? nothing : key('pill', on.toggleSound, icon(isMuted ? SOUND_OFF : SOUND_ON), say(isMuted ? 'unmute' : 'mute'))}
    </div>
    ${arrows.length ? html`<div class="arrows">${arrows}</div>` : nothing}
    <div class="letters">
      ${key('round', on.showBoard, 'L', say('showBoard'))}<span aria-hidden="true">${say('topFive')}</span>
      ${key('round', on.goBack, 'B', say('goBack'))}<span aria-hidden="true">${say('back')}</span>
    </div>
    <dl class="figures" part="figures">${figure('highScore')}${figure('played')}${figure('average')}</dl>
    ${account ? key('pill account', on.account, say(account === 'player' ? 'logOut' : 'logIn')) : nothing}`;
}

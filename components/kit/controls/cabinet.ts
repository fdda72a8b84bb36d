import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { RESTART } from '../controllers/dialogs.js';
import type { BasicScene } from '../game.js';
import { logo, titleArt } from './branding.js';
import { type Action, actions, button, helpButton, LEADING, muteButton } from './buttons.js';
import { finalScore, modeNote, type Result, resultScreen } from './result.js';

/** A figure that is always on show. `low` is a warning, and `words` makes room for more than a number. */
export type Counter = readonly [label: string, value: string | number, tone?: 'low' | 'words' | false];

/** What is a game's own in a cabinet. Only `board` is needed. */
export interface Cabinet<State> {
  /** The game under way. It is hidden while paused. */
  readonly board: (state: State) => unknown;
  readonly counters?: (state: State) => readonly Counter[];
  /** What lies over the board when a level is clear. */
  readonly banner?: (state: State) => unknown;
  readonly result?: (state: State) => Partial<Result>;
  readonly titleArt?: unknown;
  /** In place of Start. */
  readonly titleButtons?: unknown;
  /** More buttons beside Pause. */
  readonly tools?: unknown;
  /** How to play, a sentence or two to each point. */
  readonly help?: () => readonly string[];
  /** In place of the note that a game is unranked. */
  readonly mode?: string;
  /** In place of asking and then starting again. */
  readonly restart?: Action;
  /** Turns the panel gold, for a new best. */
  readonly isGold?: boolean;
}

type Showing<State> = BasicScene & { readonly state?: State };

/** Keyed, so that each screen is a new element and animates in. */
const sheet = (kind: string, content: unknown): unknown =>
  keyed(kind, html`<div class="sheet ${kind}" part="sheet">${content}</div>`);

function screen<State>(scene: Showing<State>, parts: Cabinet<State>): unknown {
  const { state, status, say, start, resume, dialogs } = scene;
  if (status === 'starting') return sheet('dealing', html`<h2>${say('dealing')}</h2>`);
  if (state === undefined) {
    return sheet(
      'idle',
      html`${titleArt(parts.titleArt)}
        <h2 class="title" part="title">${logo(scene)}</h2>
        <p>${say('tagline')}</p>
        ${actions(parts.titleButtons ?? button(say('start'), start, LEADING))}`,
    );
  }
  if (status === 'paused') {
    const restart = parts.restart ?? (() => dialogs.ask(RESTART, start));
    const buttons = actions(button(say('resume'), resume, LEADING), button(say('restart'), restart));
    return sheet(
      'paused',
      html`<h2>${say('paused')}</h2>
        ${buttons}`,
    );
  }
  if (status === 'over') {
    const result = {
      heading: say('over'),
      summary: html`<p>${finalScore(scene, state)}</p>`,
      buttons: button(say('playAgain'), start),
      name: say('results'),
      ...parts.result?.(state),
    };
    return sheet(result.details ? 'over detailed' : 'over', resultScreen(scene, result));
  }
  return status === 'level-clear' && parts.banner ? sheet('banner', parts.banner(state)) : nothing;
}

function counterList({ number }: BasicScene, counters: readonly Counter[]): unknown {
  const counter = ([label, value, tone]: Counter): unknown =>
    html`<div part="counter" class=${tone || nothing}>
      <dt>${label}</dt>
      <dd>${typeof value === 'number' ? number(value) : value}</dd>
    </div>`;
  return html`<dl class="counters" part="counters">${counters.map(counter)}</dl>`;
}

function tools<State>(
  scene: BasicScene,
  { help, mode, tools }: Cabinet<State>,
  isUnderWay: boolean,
): unknown {
  const { say, pause, dialogs } = scene;
  const body = (): unknown =>
    html`<ul>
      ${help?.().map((point) => html`<li>${point}</li>`)}
    </ul>`;
  return html`<div class="tools">
    ${isUnderWay ? modeNote(scene, mode) : nothing}
    <div class="actions">
      ${isUnderWay ? [button(say('pause'), pause, { className: 'pause' }), tools] : nothing}
      ${help ? helpButton(scene, () => dialogs.open({ name: 'help', body })) : nothing} ${muteButton(scene)}
    </div>
  </div>`;
}

/** A whole stage round a game's board: counters, a toolbar, and the title, pause and result screens. */
export function cabinet<State>(scene: Showing<State>, parts: Cabinet<State>): unknown {
  const { state, status, isReplay } = scene;
  const isUnderWay = state !== undefined && status !== 'over';
  const counters = isUnderWay && parts.counters?.(state);
  const board =
    isUnderWay && html`<div class="board" ?hidden=${status === 'paused'}>${parts.board(state)}</div>`;
  return html`<div class="panel ${parts.isGold ? 'gold' : ''}" part="panel">
    ${counters && counters.length ? counterList(scene, counters) : nothing}
    <div class="table">${board || nothing}${screen(scene, parts)}</div>
    ${isReplay ? nothing : tools(scene, parts, isUnderWay)}
  </div>`;
}

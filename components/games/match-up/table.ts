// What is on show during a game.
import { html, nothing } from 'lit';
import { type CardFace, cardTable, modeNote } from '../../kit/index.js';
import { cardState, formatTime, isCleared, turnBackTime } from '../../rules/index.js';
import { type MatchUpState, timerAt } from '../../rules/match-up/rules.js';
import { CARD_BACKS } from './art/card-backs.js';
import { pixelArt } from './art/pixel-art.js';
import type { MatchUpScene } from './game.js';

export type FaceOf = (face: number, card: number) => CardFace;

/** How long a pair stays in view once it is found. */
const PAIR_SHOWN_MS = 700;

const departures = ({ foundAt }: MatchUpState): number[] => foundAt.map((time) => time + PAIR_SHOWN_MS);

export const progress = ({
  table,
  foundAt,
}: MatchUpState): { found: number; pairs: number; setSize: number } => ({
  found: foundAt.length,
  pairs: table.cards.length / table.setSize,
  setSize: table.setSize,
});

/** When the timer next shows another second, a miss turns back, or a pair leaves. */
export function nextTableChange(state: MatchUpState, time: number): number {
  const second = state.startedAt === undefined ? Infinity : time + 1000 - (timerAt(state, time) % 1000);
  return Math.min(
    second,
    turnBackTime(state.table, time) ?? Infinity,
    ...departures(state).filter((due) => due > time),
  );
}

export const COUNTERS = ['time', 'progress', 'found'] as const;

export function counters(
  state: MatchUpState,
  { time, say, language }: MatchUpScene,
  shown: readonly (typeof COUNTERS)[number][],
): unknown {
  const { found, pairs, setSize } = progress(state);
  const pips = Array.from({ length: pairs }, (_, pair) => html`<i class=${pair < found ? 'lit' : ''}></i>`);
  const all = {
    time: html`<dl>
      <dt>${say('time')}</dt>
      <dd><span role="timer">${formatTime(timerAt(state, time), isCleared(state.table), language)}</span></dd>
    </dl>`,
    progress: html`<div class="pips" aria-hidden="true">${pips}</div>`,
    found: html`<dl>
      <dt>${say(setSize > 2 ? 'setsFound' : 'pairsFound')}</dt>
      <dd>${say('progress', { found, pairs })}</dd>
    </dl>`,
  };
  return shown.length
    ? html`<div class="counters" part="counters">${shown.map((name) => all[name])}</div>`
    : nothing;
}

export function cards(state: MatchUpState, scene: MatchUpScene, face: FaceOf): unknown {
  const { table, difficulty } = state;
  const gone = table.matched.slice(
    0,
    table.setSize * departures(state).filter((due) => due <= scene.time).length,
  );
  return cardTable(scene, table, { face, gone, back: pixelArt(CARD_BACKS[difficulty], 'back') });
}

/** A line under the cards: what to do before the first, and after it whom the latest shows. */
export function caption({ table, startedAt }: MatchUpState, scene: MatchUpScene, face?: FaceOf): unknown {
  const { status, time, unranked, isReplay, say } = scene;
  const card = table.open.at(-1) ?? table.missed.at(-1) ?? table.matched.at(-1) ?? 0;
  const first = startedAt === undefined && !isReplay ? say('firstCard') : '';
  const words =
    cardState(table, card, time) === 'down' ? first : face?.(table.cards[card] ?? 0, card).description;
  return html`<div class="caption ${unranked && 'noted'}">
    ${modeNote(scene)}
    <p>${face && status === 'playing' ? words : nothing}</p>
  </div>`;
}

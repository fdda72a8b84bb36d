import { html } from 'lit';
import { formatTime } from '../../rules/boards.js';
import { type MatchUpState, timerAt } from '../../rules/match-up/rules.js';
import { isCleared } from '../../rules/matching.js';
import type { MatchUpSay } from './phrases.js';

export function progress({ table, foundAt }: MatchUpState): { found: number; pairs: number } {
  return { found: foundAt.length, pairs: table.cards.length / 2 };
}

/** When the timer next shows another second. */
export function nextSecond(game: MatchUpState, time: number): number | undefined {
  return game.startedAt === undefined ? undefined : time + 1000 - (timerAt(game, time) % 1000);
}

/** The timer and the pairs found. */
export function counters(game: MatchUpState, time: number, say: MatchUpSay): unknown {
  const { found, pairs } = progress(game);
  const pips = Array.from({ length: pairs }, (_, pair) => html`<i class=${pair < found ? 'lit' : ''}></i>`);
  return html`<div class="counters" part="counters">
    <dl>
      <dt>${say('time')}</dt>
      <dd><span role="timer">${formatTime(timerAt(game, time), isCleared(game.table))}</span></dd>
    </dl>
    <div class="pips" aria-hidden="true">${pips}</div>
    <dl>
      <dt>${say('pairsFound')}</dt>
      <dd>${say('progress', { found, pairs })}</dd>
    </dl>
  </div>`;
}

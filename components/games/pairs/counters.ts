import { html, nothing } from 'lit';
import { formatTime } from '../../rules/boards.js';
import { type PairsState, totalResult } from '../../rules/pairs/rules.js';
import type { BoardPhrase, BoardSay } from './phrases.js';

export const FEW_MISSES = 3;
export const FEW_SECONDS = 10;

/** Whole seconds left in the level, if it has a limit. */
export function secondsLeft({ level, startedAt }: PairsState, time: number): number | undefined {
  return level.seconds && level.seconds - Math.floor((time - startedAt) / 1000);
}

export function missesLeft({ level, table }: PairsState): number | undefined {
  return level.misses && level.misses - table.misses;
}

export const isNewBest = ({ points }: PairsState, previousBest: number): boolean =>
  previousBest > 0 && points > previousBest;

/** The figures that are always on show. */
export function counters(game: PairsState, time: number, previousBest: number, say: BoardSay): unknown {
  const seconds = secondsLeft(game, time);
  const misses = missesLeft(game);
  const isBest = isNewBest(game, previousBest);
  const counter = (label: BoardPhrase, value: string | number, tone: string | false = false): unknown =>
    html`<div part="counter" class=${tone || nothing}>
      <dt>${say(label)}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="counters" part="counters">
    ${counter('level', game.finished.length + 1)} ${counter('setSize', game.level.setSize)}
    ${counter('levelPoints', game.points)} ${counter('total', totalResult(game).points)}
    ${counter('attempts', game.table.attempts)}
    ${counter('missesLeft', misses ?? say('noLimit'), misses === undefined ? 'words' : misses <= FEW_MISSES && 'low')}
    ${counter('time', formatTime(seconds === undefined ? time - game.startedAt : seconds * 1000), (seconds ?? Infinity) <= FEW_SECONDS && 'low')}
    ${counter('best', isBest ? say('newBest') : previousBest || '–', isBest && 'words')}
  </dl>`;
}

import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import { DATE_LANGUAGE, LANGUAGE, sayFrom } from '../../scripts/page/say.js';
import english from './phrases.json' with { type: 'json' };

export const say = sayFrom('room-host', english);

const MOST_LISTED = 30;
const lists = new Intl.ListFormat(LANGUAGE, { style: 'narrow' });
const percentages = new Intl.NumberFormat(LANGUAGE, { style: 'percent' });
const moments = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });

/** An activity has no board once the arcade has lost its game. */
export const sayScore = (board: Board | null, score: number): string =>
  board ? formatScore(board, score, LANGUAGE) : score.toLocaleString(LANGUAGE);

/** With its unit, where a bare number could be taken for a place or a mark. */
export const sayScoreInFull = (board: Board | null, score: number): string =>
  board?.unit === 'points' ? say('pointCount', { count: score }) : sayScore(board, score);

export const sayPercent = (share: number): string => percentages.format(share);

export const sayMoment = (time: number): string => moments.format(time);

export function sayList(items: readonly string[]): string {
  const count = items.length - MOST_LISTED;
  const listed = lists.format(items.slice(0, MOST_LISTED));
  return count > 0 ? `${listed} ${say('andMore', { count })}` : listed;
}

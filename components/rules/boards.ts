import type { Board, Rules } from './game.js';

/** A number that is lower for a better score, whichever way the board counts. */
export function sortKey(board: Board, score: number): number {
  return board.unit === 'points' ? -score : score;
}

/** Minutes and seconds, as in 1:05, with hundredths if asked: 1:05.20. */
export function formatTime(milliseconds: number, hundredths = false): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const clock = `${Math.floor(milliseconds / 60_000)}:${twoDigits((milliseconds / 1000) % 60)}`;
  return hundredths ? `${clock}.${twoDigits((milliseconds % 1000) / 10)}` : clock;
}

export function formatScore({ unit }: Pick<Board, 'unit'>, score: number): string {
  return unit === 'points' ? String(score) : formatTime(score, true);
}

/** How many games a profile's chart shows. */
export const RECENT_GAMES = 20;

/**
 * Total points over all games started, to five decimal places. An abandoned game has no time, so a timed game's
 * average is over those that were entered on a board.
 */
export function averageScore(
  { boards }: Pick<Rules, 'boards'>,
  { sum, played, entered }: { readonly sum: number; readonly played: number; readonly entered: number },
): number {
  const games = boards[0]?.unit === 'points' ? played : entered;
  return games ? Number((sum / games).toFixed(5)) : 0;
}

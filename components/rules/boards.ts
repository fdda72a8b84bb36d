import type { Board, Rules } from './game.js';

/** A row of a shared board. */
export interface Leader {
  readonly rank: number;
  readonly name: string;
  /** Points, or a time in milliseconds. */
  readonly score: number;
  /** Whether it is the player's. */
  readonly isOwn?: boolean;
}

/** A number that is lower for a better score, whichever way the board counts. */
export function sortKey(board: Board, score: number): number {
  return board.unit === 'points' ? -score : score;
}

function localTime(milliseconds: number, decimals: number, language: string): string {
  const minutes = Math.floor(milliseconds / 60_000).toLocaleString(language, { useGrouping: false });
  const seconds = Math.floor((milliseconds % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals;
  return `${minutes}:${seconds.toLocaleString(language, { minimumIntegerDigits: 2, minimumFractionDigits: decimals })}`;
}

/** Minutes and seconds, as in 1:05, with hundredths if asked: 1:05.20. */
export function formatTime(milliseconds: number, hundredths = false, language = 'en'): string {
  if (language !== 'en') return localTime(milliseconds, hundredths ? 2 : 0, language);
  // The first use of Intl takes a phone a tenth of a second, and English can do without it.
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const clock = `${Math.floor(milliseconds / 60_000)}:${twoDigits((milliseconds / 1000) % 60)}`;
  return hundredths ? `${clock}.${twoDigits((milliseconds % 1000) / 10)}` : clock;
}

export function formatScore({ unit }: Pick<Board, 'unit'>, score: number, language = 'en'): string {
  if (unit !== 'points') return formatTime(score, true, language);
  return language === 'en' ? String(score) : score.toLocaleString(language, { useGrouping: false });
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

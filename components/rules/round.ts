import { isRecord, type Move } from './game.js';
import { isMove } from './recording.js';

/** How long after its start a game can be submitted. */
export const ROUND_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

/** One go at a game, as a page deals it. The game hands it back with its result, and keeps it with a save. */
export interface Round {
  /** The page's name for it, under which the moves are submitted. */
  readonly id?: string;
  readonly seed: string;
  /** The player's bests from before it, by board. */
  readonly bests?: Readonly<Record<string, number>>;
  /** The same on today's boards. */
  readonly bestsToday?: Round['bests'];
  /** What each of the player's games that have yet to reach the boards would enter on them. */
  readonly waitingEntries?: readonly NonNullable<Round['bests']>[];
  /** The moves so far, to resume from. */
  readonly moves?: readonly Move[];
  /** The play time so far, in milliseconds. By default, that of the last move. */
  readonly elapsed?: number;
  /** When it is too late to continue it as a ranked game, in milliseconds since 1970. */
  readonly expiresAt?: number;
  /** The page saves this game itself, as in a race, so the game leaves the player's own save alone. */
  readonly isSavedByPage?: boolean;
}

/** Whether something from outside, such as storage, is a round. Its moves have yet to be checked against the rules. */
export function isRound(raw: unknown): raw is Round {
  if (!isRecord(raw)) return false;
  const { id = '', seed, moves = [], elapsed = 0, expiresAt = 0 } = raw;
  return (
    typeof id === 'string' &&
    typeof seed === 'string' &&
    seed !== '' &&
    Array.isArray(moves) &&
    moves.every(isMove) &&
    Number.isFinite(elapsed) &&
    typeof expiresAt === 'number'
  );
}

/** `now` is in milliseconds since 1970. */
export const hasExpired = ({ expiresAt = Infinity }: Round, now: number): boolean => now >= expiresAt;

import { advance, type Recording } from '../game.js';
import type { Table } from '../matching.js';
import { type PairsOptions, pairsRules, type PairsState } from './rules.js';

/** A miss whose last card the player had already seen. */
export interface Slip {
  readonly attempt: number;
  /** The attempt's cards. The last is the one that differed. */
  readonly cards: readonly number[];
}

export interface LevelReview {
  /** The level as it ended. */
  readonly state: PairsState;
  readonly slips: readonly Slip[];
  /** The attempts in which a perfect memory clears the whole level. */
  readonly perfectAttempts: number;
}

/** A player who forgets nothing, and meets new cards in the given order. */
export function attemptsWithPerfectMemory(
  { cards, setSize }: Pick<Table, 'cards' | 'setSize'>,
  order: readonly number[],
): number {
  const seenOfFace = new Map<number | undefined, number>();
  let misses = 0;
  /** The face of the attempt under way. */
  let wanted: number | undefined;
  for (const card of order) {
    const face = cards[card];
    const isComplete = seenOfFace.set(face, (seenOfFace.get(face) ?? 0) + 1).get(face) === setSize;
    const isMiss = wanted !== undefined && face !== wanted;
    if (isMiss) misses++;
    wanted = isMiss || isComplete ? undefined : face;
  }
  return misses + cards.length / setSize;
}

/** Looks back over each level of a legal recording. */
export function review({ seed, options, moves }: Recording<PairsOptions>): LevelReview[] {
  const reviews: LevelReview[] = [];
  let state = pairsRules.start(seed, options);
  let seen = new Set<number>();
  let slips: Slip[] = [];

  function closeLevel(): void {
    // New cards come in the order that the player met them, so that both have the same luck.
    const order = [...new Set([...seen, ...state.table.cards.keys()])];
    reviews.push({ state, slips, perfectAttempts: attemptsWithPerfectMemory(state.table, order) });
    seen = new Set();
    slips = [];
  }

  for (const move of moves) {
    if (move.type === 'next') closeLevel();
    state = advance(pairsRules, state, move) as PairsState;
    if (move.type !== 'flip' || move.value === undefined) continue;
    const { missed, attempts } = state.table;
    if (missed.length && seen.has(move.value)) slips.push({ attempt: attempts, cards: missed });
    seen.add(move.value);
  }
  closeLevel();
  return reviews;
}

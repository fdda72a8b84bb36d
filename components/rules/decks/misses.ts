import type { Deck } from '../deck.js';
import { advance, IllegalMove, type Recording } from '../game.js';
import { type Table, turnCard } from '../matching.js';
import type { DeckRules } from './deal.js';

export interface EntryMisses {
  /** Its place in the deck, from 0. */
  readonly entry: number;
  readonly misses: number;
}

/** Whether the attempt under way could be finished with cards that have been seen. */
function canFinish(table: Table, seen: ReadonlySet<number>): boolean {
  for (const value of seen) {
    const next = turnCard(table, { t: 0, type: 'flip', value });
    if (next instanceof IllegalMove || next.missed.length) continue;
    if (!next.open.length) return true;
    table = next;
  }
  return false;
}

/** The cards that a player should have known better about, in a miss that ends with `card`. */
function cardsAtFault(before: Table, card: number, seen: ReadonlySet<number>): readonly number[] {
  if (seen.has(card)) return [...before.open, card];
  return canFinish(before, seen) ? before.open : [];
}

/**
 * How often each entry was missed, most first. A miss counts only if the player had seen enough to avoid it: the wrong
 * card, or all of the right ones. A face that several entries on the table have counts against none of them.
 */
export function missesByEntry<State extends { readonly table: Table }, Options>(
  game: DeckRules<State, Options>,
  { seed, options, moves }: Pick<Recording<Options>, 'seed' | 'options' | 'moves'>,
  deck: Deck,
): EntryMisses[] {
  const deal = game.deal(seed, options, deck);
  const counts = new Map<number, number>();
  const seen = new Set<number>();
  let state = game.rules.start(seed, options);
  for (const move of moves) {
    const next = advance(game.rules, state, move);
    if (next instanceof IllegalMove) break;
    if (game.level(next) !== game.level(state)) seen.clear();
    const { misses, shared } = next.table;
    const turned = move.type === 'flip' ? move.value : undefined;
    const isMiss = turned !== undefined && misses > state.table.misses;
    const cards = isMiss ? cardsAtFault(state.table, turned, seen).filter((card) => !shared?.[card]) : [];
    if (turned !== undefined) seen.add(turned);
    const entries = new Set(cards.flatMap((card) => deal?.[game.level(next)]?.[card]?.entry ?? []));
    for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1);
    state = next;
  }
  return Array.from(counts, ([entry, misses]) => ({ entry, misses })).sort(
    (one, other) => other.misses - one.misses || one.entry - other.entry,
  );
}

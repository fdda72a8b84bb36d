import type { Deck } from '../deck.js';
import { advance, IllegalMove, type Recording } from '../game.js';
import type { Table } from '../matching.js';
import type { DeckRules } from './deal.js';

export interface EntryMisses {
  /** Its place in the deck, from 0. */
  readonly entry: number;
  readonly misses: number;
}

/**
 * How many misses each entry had a card in, most first. Entries with none are left out. A face that several entries on
 * the table have counts against none of them.
 */
export function missesByEntry<State extends { readonly table: Table }, Options>(
  game: DeckRules<State, Options>,
  { seed, options, moves }: Pick<Recording<Options>, 'seed' | 'options' | 'moves'>,
  deck: Deck,
): EntryMisses[] {
  const deal = game.deal(seed, options, deck);
  const counts = new Map<number, number>();
  let state = game.rules.start(seed, options);
  for (const move of moves) {
    const next = advance(game.rules, state, move);
    if (next instanceof IllegalMove) break;
    const { missed, misses, shared } = next.table;
    const cards = misses > state.table.misses ? missed.filter((card) => !shared?.[card]) : [];
    const entries = new Set(cards.flatMap((card) => deal?.[game.level(next)]?.[card]?.entry ?? []));
    for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1);
    state = next;
  }
  return Array.from(counts, ([entry, misses]) => ({ entry, misses })).sort(
    (one, other) => other.misses - one.misses || one.entry - other.entry,
  );
}

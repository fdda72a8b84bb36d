import { advance, type EntryMisses, IllegalMove, type Recording } from '../game.js';
import { type Table, turnCard } from '../matching.js';
import { countMisses } from '../missed.js';
import type { CardRules } from './deal.js';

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
  rules: CardRules<State, Options>,
  { seed, options, deck, moves }: Recording<Options>,
): EntryMisses[] {
  const deal = deck && rules.deal(seed, options, deck);
  const missed: number[] = [];
  const seen = new Set<number>();
  let state = rules.start(seed, options);
  for (const move of moves) {
    const next = advance(rules, state, move);
    if (next instanceof IllegalMove) break;
    if (rules.level(next) !== rules.level(state)) seen.clear();
    const { misses, shared } = next.table;
    const turned = move.type === 'flip' ? move.value : undefined;
    const isMiss = turned !== undefined && misses > state.table.misses;
    const cards = isMiss ? cardsAtFault(state.table, turned, seen).filter((card) => !shared?.[card]) : [];
    if (turned !== undefined) seen.add(turned);
    const entries = new Set(cards.flatMap((card) => deal?.[rules.level(next)]?.[card]?.entry ?? []));
    missed.push(...entries);
    state = next;
  }
  return countMisses(missed);
}

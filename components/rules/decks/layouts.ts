// The levels that suit a deck. They depend on the deck alone, so that a game's options are known before its seed.
import type { Layout } from '../matching.js';
import { mostSets, type Pile, type Piles } from './piles.js';

/** Fewer sets than this are made up with entries that have come up before, where there are any. */
const FEWEST_SETS = 3;

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** `relatives` has, for each family with a common face, how many of the first sets are from it. */
function layout(sets: number, setSize: number, relatives: readonly number[] = []): Layout {
  let next = 0;
  const alike = relatives
    .filter((count) => count > 1)
    .sort((one, other) => other - one)
    .map((count) => Array.from({ length: count }, () => next++));
  return { cards: sets * setSize, setSize, ...(alike.length > 0 && { alike }) };
}

function layoutsForPile(piles: Piles, pile: Pile): Layout[] {
  const { setSize, entries, families } = pile;
  const fixed = piles.fixedTables(pile);
  if (fixed) return fixed.map(({ length }) => layout(length, setSize));
  const keptApart = families.map((family) => (family.common ? 1 : family.entries.length));
  const levels = Math.max(Math.ceil(entries.length / mostSets(setSize)), ...keptApart);
  const crowds = families.map((family) => family.entries.length).filter((size) => size > levels);
  return Array.from({ length: levels }, (_, level) => {
    const share = (count: number): number => Math.ceil((count - level) / levels);
    const relatives = crowds.map(share);
    const sets = sum(relatives) + share(entries.length - sum(crowds));
    return layout(Math.max(sets, Math.min(FEWEST_SETS, families.length)), setSize, relatives);
  });
}

/** As many levels as it takes for every entry to come up: the pairs, then the triples, then the fours. */
export const layoutsForAll = (piles: Piles): Layout[] =>
  piles.setSizes.flatMap((setSize) => layoutsForPile(piles, piles.pile(setSize)));

/** One level of so many sets, or of as many as can lie on one table. */
export function layoutFor(piles: Piles, pile: Pile, sets: number): Layout {
  const { setSize, families } = pile;
  const fixed = piles.fixedTables(pile, sets);
  if (fixed) return layout(Math.min(sets, fixed[0]?.length ?? 0), setSize);
  const sizes = families.map(({ common, entries }) => (common ? entries.length : 1));
  const possible = Math.min(sets, sum(sizes));
  // Each family gives one entry before any gives a second.
  const counts = sizes.map(() => 0);
  for (let turn = 0, left = possible; left > 0; turn++) {
    const family = turn % sizes.length;
    if (counts[family] === sizes[family]) continue;
    counts[family] = (counts[family] ?? 0) + 1;
    left--;
  }
  return layout(possible, setSize, counts);
}

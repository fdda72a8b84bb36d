import type { Deck } from '../deck.js';
import type { Rules } from '../game.js';
import type { Layout, Table } from '../matching.js';
import { createRandom, type Random } from '../random.js';
import type { Piles } from './piles.js';
import { DrawPile } from './draw-pile.js';

/** What a card shows. Both count from 0. */
export interface DealtCard {
  readonly entry: number;
  readonly face: number;
}

/** By level, and then by card. */
export type DeckDeal = readonly (readonly DealtCard[])[];

/**
 * The rules of a game that lays a deck out as cards. Its states know only numbered sets, and `deal` says what the sets
 * showed.
 */
export interface CardRules<
  State extends { readonly table: Table } = { readonly table: Table },
  Options = unknown,
> extends Rules<State, Options> {
  /** Undefined if the options do not suit the deck. Stored games replay through it: never change what it gives. */
  deal(seed: string, options: Options, deck: Deck): DeckDeal | undefined;
  /** Which level a game is on, from 0. */
  level(state: State): number;
}

/** Dealing takes longer than in proportion, so a deck fills no more levels than this, or than it has entries. */
const MOST_LEVELS = 1000;

/** Gives each entry's faces to the cards of its set. A card that stands in for others gets the face that they share. */
function dealFaces(piles: Piles, table: Table, entries: readonly number[], random: Random): DealtCard[] {
  const dealt: DealtCard[] = [];
  for (const [set, entry] of entries.entries()) {
    const looks = piles.looks[entry] ?? [];
    const cards = random.shuffle([...table.cards.keys()].filter((card) => table.cards[card] === set));
    const sharedAt = cards.findIndex((card) => table.shared?.[card]);
    if (sharedAt >= 0) {
      const { common = '' } = piles.families.find((family) => family.entries.includes(entry)) ?? {};
      cards.splice(looks.indexOf(common), 0, ...cards.splice(sharedAt, 1));
    }
    for (const [index, card] of cards.entries()) dealt[card] = { entry, face: index % looks.length };
  }
  return dealt;
}

/** Deals a deck on to each level's table, whose sets are numbered from 0. Undefined if it cannot fill them all. */
export function dealDeck(
  seed: string,
  piles: Piles,
  levels: readonly Layout[],
  tableOf: (level: Layout, index: number) => Table,
): DeckDeal | undefined {
  if (levels.length > Math.max(MOST_LEVELS, piles.looks.length)) return undefined;
  const random = createRandom(`${seed}/deck`);
  const drawPiles = new Map<number, DrawPile>();
  const deal: DealtCard[][] = [];
  for (const [index, level] of levels.entries()) {
    const { setSize } = level;
    const drawPile = drawPiles.get(setSize) ?? new DrawPile(piles, setSize, random);
    drawPiles.set(setSize, drawPile);
    const later = levels.slice(index + 1).filter((other) => other.setSize === setSize);
    const entries = drawPile.draw(level, later);
    if (!entries) return undefined;
    deal.push(dealFaces(piles, tableOf(level, index), entries, random));
  }
  return deal;
}

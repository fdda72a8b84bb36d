import type { Deck } from '../deck.js';
import { dealDeck, type DeckDeal } from '../decks/deal.js';
import { layoutFor, layoutsForAll } from '../decks/layouts.js';
import { DEALING, Piles } from '../decks/piles.js';
import { isRecord, type Wanted } from '../game.js';
import { deal, EXPRESSIONS } from './deal.js';
import { type Level, LEVELS, readLevels } from './levels.js';
import type { PairsOptions, PairsState } from './rules.js';

/** With no levels given, a plain deck larger than this is drawn from rather than laid out whole. */
const MOST_DEFAULT_PAIRS = 12;

/** A plain deck is one of lone faces that all differ. The rules draw on it themselves, by its size. */
const isPlain = ({ looks, families }: Piles): boolean =>
  families.length === looks.length && looks.every(({ length }) => length === 1);

/** A level that names no size of set has the deck's smallest. */
function fitLevels(piles: Piles, wanted: unknown): Level[] | string {
  const [setSize] = piles.setSizes;
  const given: unknown[] = Array.isArray(wanted) ? wanted : [wanted];
  const levels = readLevels(
    given.map((level) => ({ setSize, ...(isRecord(level) ? level : { cards: level }) })),
    EXPRESSIONS,
  );
  if (typeof levels === 'string') return levels;
  const fitted: Level[] = [];
  for (const { cards, setSize, misses, seconds } of levels) {
    const [pile, sets] = [piles.pile(setSize), cards / setSize];
    if (sets > pile.entries.length)
      return `Level ${fitted.length + 1}: it needs ${sets} entries of ${setSize} faces, but the deck has only ${pile.entries.length}.`;
    fitted.push({ ...layoutFor(piles, pile, sets), misses, seconds });
  }
  return fitted;
}

/** What may be wanted is `levels` and `practice`. */
export function optionsFor(deck: Deck, wanted: Wanted): PairsOptions | string {
  const piles = new Piles(deck, DEALING);
  const deckSize = isPlain(piles) ? deck.length : undefined;
  const given = wanted.levels ?? (deckSize && 2 * Math.min(deckSize, MOST_DEFAULT_PAIRS));
  const levels = deckSize
    ? readLevels(given, deckSize)
    : given === undefined
      ? layoutsForAll(piles)
      : fitLevels(piles, given);
  if (typeof levels === 'string') return levels;
  return {
    levels,
    ...(deckSize ? { deckSize } : piles.options),
    ...(wanted.practice === true && { practice: true }),
  };
}

export function dealCards(
  seed: string,
  { levels = LEVELS, deckSize, dealing = 1 }: PairsOptions,
  deck: Deck,
): DeckDeal | undefined {
  const tableOf = (level: Level, index: number): PairsState['table'] =>
    deal(`${seed}/${index + 1}`, level, deckSize).table;
  const piles = new Piles(deck, dealing);
  if (!deckSize) return isPlain(piles) ? undefined : dealDeck(seed, piles, levels, tableOf);
  if (deckSize > deck.length || piles.looks.some(({ length }) => length > 1)) return undefined;
  return levels.map((level, index) => tableOf(level, index).cards.map((entry) => ({ entry, face: 0 })));
}

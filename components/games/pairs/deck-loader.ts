import type { PairsDeckPlay } from './deck-play.js';

/** The code for decks, once it is here. A page that never has a deck need not carry it. */
export const deckCode: { PairsDeckPlay?: typeof PairsDeckPlay } = {};

export const loadDeckCode = async (): Promise<unknown> =>
  Object.assign(deckCode, await import('./deck-play.js'));

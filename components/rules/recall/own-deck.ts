import type { Deck } from '../deck.js';

const WORDS = {
  '🌙': 'luna',
  '🐈': 'gatto',
  '🍎': 'mela',
  '☕': 'caffè',
  '🏠': 'casa',
  '🐟': 'pesce',
  '⭐': 'stella',
  '🧀': 'formaggio',
  '🐕': 'cane',
  '🌳': 'albero',
  '🔑': 'chiave',
  '🚂': 'treno',
  '🐝': 'ape',
  '🍞': 'pane',
  '🔥': 'fuoco',
  '📖': 'libro',
  '🐸': 'rana',
  '🍓': 'fragola',
  '🦋': 'farfalla',
  '🏙️': 'città',
};

/**
 * Pictures need no translating, and Italian is none of the arcade's languages, so it is as fair to one as to another.
 * Stored games replay with this deck: never change it.
 */
export const OWN_DECK: Deck = Object.entries(WORDS).map(([picture, text]) => [picture, { text, lang: 'it' }]);

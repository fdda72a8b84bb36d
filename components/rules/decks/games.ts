import { matchUpWithDeck } from '../match-up/deck.js';
import { pairsWithDeck } from '../pairs/deck.js';
import type { DeckRules } from './deal.js';

const GAMES: readonly DeckRules[] = [pairsWithDeck, matchUpWithDeck];

/** Undefined for a game that takes no deck. */
export const findDeckRules = (game: string): DeckRules | undefined =>
  GAMES.find(({ rules }) => rules.game === game);

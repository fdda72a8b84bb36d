import '../../../components/games/match-up/define.js';
import '../../../components/games/pairs/define.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { Deck } from '../../../components/rules/deck.js';
import { keepForOwner } from '../players/game-owner.js';
import { DECK_GAMES, type DeckGame } from './games.js';
import { sayShared } from './say-shared.js';

export type DeckElement = GameElement & { deck?: Deck | null };

/** A deck's title takes the place of its game's tagline. */
export const wordingFor = (title: string): DeckElement['wording'] => ({
  whyOptions: sayShared('whyUnranked'),
  ...(title && { tagline: title }),
});

/** A game's element, with the settings of the page's player. */
export function createGame(game: DeckGame, deck?: Deck): DeckElement {
  const element = document.createElement(DECK_GAMES[game] as string) as DeckElement;
  keepForOwner(element);
  return Object.assign(element, { deck, className: 'game' });
}

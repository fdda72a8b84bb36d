import { ref } from 'lit/directives/ref.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import '../../../components/games/match-up/define.js';
import '../../../components/games/pairs/define.js';
import type { GameElement } from '../../../components/kit/index.js';
import { keepForOwner } from '../players/game-owner.js';
import { DECK_GAMES } from './games.js';
import type { LinkedDeck } from './link.js';
import { sayShared } from './say-shared.js';

const useOwnSettings = (game?: Element): void => game && keepForOwner(game as GameElement);

/** A game that plays a deck, with the settings of the page's player. The deck's title takes the place of its tagline. */
export function deckGame(
  { game, title, deck }: Pick<LinkedDeck, 'game' | 'title'> & Partial<LinkedDeck>,
  children?: unknown,
): unknown {
  const tag = unsafeStatic(DECK_GAMES[game]);
  const wording = { whyOptions: sayShared('whyUnranked'), ...(title && { tagline: title }) };
  // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- The tag is a static value.
  return html`<${tag} class="game" ${ref(useOwnSettings)} .deck=${deck} .wording=${wording}>${children}</${tag}>`;
}

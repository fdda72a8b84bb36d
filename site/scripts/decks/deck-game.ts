import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { LoadedGame } from '../play/load-game.js';
import { presetFor } from '../play/preset.js';
import { keepForOwner } from '../players/game-owner.js';
import type { LinkedDeck } from './link.js';
import { sayShared } from './say-shared.js';

const useOwnSettings = (game?: Element): void => game && keepForOwner(game as GameElement);

/** A game that plays a deck, with the settings of the page's player. The deck's title takes the place of its tagline. */
export function deckGame(
  loaded: LoadedGame,
  { title, deck, picked }: Pick<LinkedDeck, 'title'> & Partial<LinkedDeck>,
  children?: unknown,
): unknown {
  const tag = unsafeStatic(loaded.tag);
  const wording = { whyOptions: sayShared('whyUnranked'), ...(title && { tagline: title }) };
  const preset = guard([deck, picked], () => presetFor(loaded.rules, picked, deck));
  // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- The tag is a static value.
  return html`<${tag} class="game" ${ref(useOwnSettings)} .deck=${deck} .preset=${preset} .wording=${wording}>${children}</${tag}>`;
}

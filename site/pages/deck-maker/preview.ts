import type { PairsTabs } from '../../../components/index.js';
import { find } from '../../scripts/page/dom.js';
import { createGame, type DeckElement, wordingFor } from '../../scripts/decks/deck-game.js';
import { DECK_GAMES, readGame } from '../../scripts/decks/games.js';
import type { Editor } from './editor.js';

export function connectPreview(editor: Editor): void {
  const tabs = find<PairsTabs>('#game');
  let element: DeckElement | undefined;
  tabs.addEventListener('pairs-tab', () => editor.change({ game: readGame(tabs.selected) }));

  function showIfPlayable(): void {
    find('#preview').hidden = !editor.deck;
    find('#no-preview').hidden = Boolean(editor.deck);
  }

  editor.watch(({ game, title }) => {
    const { deck } = editor;
    tabs.selected = game;
    // A game under way was dealt from the deck as it was.
    const isStale =
      element?.localName !== DECK_GAMES[game] || (element.deck !== deck && element.state !== 'idle');
    if (!element || isStale) find('#preview').replaceChildren((element = createGame(game, deck)));
    Object.assign(element, { deck, wording: wordingFor(title) });
    showIfPlayable();
  });
}

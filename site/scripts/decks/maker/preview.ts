import type { PairsTabs } from '../../../../components/index.js';
import { find } from '../../page/dom.js';
import { fetchGamePhrases } from '../../page/game-phrases.js';
import { createGame, type DeckElement, wordingFor } from '../deck-game.js';
import { DECK_GAMES, readGame } from '../games.js';
import type { Editor } from './editor.js';

export function connectPreview(editor: Editor): void {
  const tabs = find<PairsTabs>('#game');
  let element: DeckElement | undefined;
  tabs.addEventListener('pairs-tab', () => editor.change({ game: readGame(tabs.selected) }));
  editor.watch(({ game, title }, before) => {
    const { deck } = editor;
    tabs.selected = game;
    if (game !== before?.game) void fetchGamePhrases(game);
    // A game under way was dealt from the deck as it was.
    const isStale =
      element?.localName !== DECK_GAMES[game] || (element.deck !== deck && element.state !== 'idle');
    if (!element || isStale) find('#preview').replaceChildren((element = createGame(game, deck)));
    Object.assign(element, { deck, wording: wordingFor(title) });
    find('#preview').hidden = !deck;
    find('#no-preview').hidden = Boolean(deck);
  });
}

import { confirmAction } from '../page/confirm.js';
import { sayShared, titleOf } from './say-shared.js';
import { deleteDeck } from './stored-decks.js';

/** Resolves to whether the deck was deleted. */
export function confirmDelete(deck: { id: string; title: string }): Promise<boolean> {
  const warning = sayShared('deleteWarning', { title: titleOf(deck) });
  return confirmAction(
    { heading: sayShared('deleteAsk'), warning, yes: sayShared('deleteYes'), no: sayShared('deleteNo') },
    () => deleteDeck(deck.id),
  );
}

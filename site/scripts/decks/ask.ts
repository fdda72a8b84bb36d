import { confirmAction } from '../page/confirm.js';
import { sayShared } from './say-shared.js';
import { deleteDeck } from './stored-decks.js';

export function askToDelete(id: string, title: string): Promise<boolean> {
  const warning = sayShared('deleteWarning', { title: title || sayShared('untitled') });
  return confirmAction(
    { heading: sayShared('deleteAsk'), warning, yes: sayShared('deleteYes'), no: sayShared('deleteNo') },
    () => deleteDeck(id),
  );
}

import { askThen } from '../page/ask.js';
import { sayShared } from './say-shared.js';
import { deleteDeck } from './stored-decks.js';

export function askToDelete(id: string, title: string): Promise<boolean> {
  const warning = sayShared('deleteWarning', { title: title || sayShared('untitled') });
  return askThen(
    { heading: sayShared('deleteAsk'), warning, yes: sayShared('deleteYes'), no: sayShared('deleteNo') },
    () => deleteDeck(id),
  );
}

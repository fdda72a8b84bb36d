import { askThen } from '../page/ask.js';
import { say } from './say.js';
import { deleteDeck } from './stored-decks.js';

export function askToDelete(id: string, title: string): Promise<boolean> {
  const warning = say('deleteWarning', { title: title || say('untitled') });
  return askThen({ heading: say('deleteAsk'), warning, yes: say('deleteYes'), no: say('deleteNo') }, () =>
    deleteDeck(id),
  );
}

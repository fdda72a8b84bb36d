import type { PairsProgress } from '../../../components/index.js';
import type { StoredDeck } from '../../../components/protocol/decks.js';
import { ArcadeError } from '../../scripts/arcade/arcade.js';
import { storeDeck, storeMedium } from '../../scripts/decks/stored-decks.js';
import type { Editor } from './editor.js';
import { type Medium, moveMedia, playedIn } from './medium.js';
import { playable } from './output.js';

/** Where the server has each medium, so that a second try, or an edit, sends only what is new. */
const uploaded = new Map<string, string>();

async function upload({ id, blob }: Medium): Promise<string> {
  const url = uploaded.get(id) ?? (await storeMedium(blob)).url;
  uploaded.set(id, url);
  return url;
}

/** Stores the draft's deck with its media. The bar shows meanwhile, with what share of those has gone. */
export async function storeDraft(editor: Editor, bar: PairsProgress): Promise<StoredDeck> {
  const { title, media } = editor.draft;
  const local = playable(editor);
  const played = playedIn(local, media.values());

  async function send(): Promise<StoredDeck> {
    const deck = await moveMedia(local, played, (medium, index) => {
      bar.value = index / played.length;
      return upload(medium);
    });
    return { id: (await storeDeck({ title, deck })).id, title, deck };
  }

  Object.assign(bar, { value: undefined, hidden: false });
  const stored = await send()
    .catch((error) => {
      // Media go from the server with the last deck that names them.
      if (!(error instanceof ArcadeError && error.code === 'unknown-media')) throw error;
      uploaded.clear();
      return send();
    })
    .finally(() => (bar.hidden = true));
  if (editor.deck === local && editor.draft.title === title) editor.change({ stored });
  return stored;
}

// A link names a stored deck in its query, or carries a deck of text after its `#`, which needs no server.
import { arcade } from '#arcade';
import { queryOf } from '../../../components/client/request.js';
import type { Deck } from '../../../components/rules/deck.js';
import type { Picked } from '../play/preset.js';
import { badLink, readCarried, writeCarried } from './carried.js';
import { readGame, readPicked } from './games.js';
import { storedDeck } from './stored-decks.js';

export interface LinkedDeck {
  /** Present when the server keeps it. */
  readonly id?: string;
  readonly revision?: number;
  readonly title: string;
  readonly deck: Deck;
  readonly game: string;
  readonly picked?: Picked;
}

export { LONGEST_TITLE } from './carried.js';

function playLink(game: string, query: Picked = {}, fragment = ''): string {
  const search = queryOf({ ...query, game: game === readGame() ? undefined : game });
  return new URL(arcade.url(`/decks/play/${search && `?${search}`}${fragment}`), location.href).href;
}

export const linkToStored = (id: string, game = readGame(), picked?: Picked): string =>
  playLink(game, { deck: id, ...picked });

export async function writeLink({ id, title, deck, game, picked }: LinkedDeck): Promise<string> {
  return id ? linkToStored(id, game, picked) : playLink(game, picked, await writeCarried({ title, deck }));
}

/** The deck that an address leads to, if it names one. */
export async function readLink({
  search,
  hash,
}: Pick<URL, 'search' | 'hash'>): Promise<LinkedDeck | undefined> {
  const query = new URLSearchParams(search);
  const [id, game] = [query.get('deck'), readGame(query.get('game'))];
  const picked = readPicked(game, query);
  if (id && !arcade.online) throw badLink('unknownDeck');
  if (id) return { ...(await storedDeck(id)), game, picked };
  const carried = await readCarried(hash);
  return carried && { ...carried, game, picked };
}

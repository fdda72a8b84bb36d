// A link names a stored deck in its query, or carries a deck of text after its `#`, which needs no server.
import { arcade } from '#arcade';
import { queryOf } from '../../../components/client/request.js';
import type { Deck } from '../../../components/rules/deck.js';
import { badLink, readCarried, writeCarried } from './carried.js';
import { type DeckGame, readGame } from './games.js';
import { storedDeck } from './stored-decks.js';

export interface LinkedDeck {
  /** Present when the server keeps it. */
  readonly id?: string;
  readonly title: string;
  readonly deck: Deck;
  readonly game: DeckGame;
}

export { LONGEST_TITLE } from './carried.js';

function playLink(game: DeckGame, query: Record<string, string>, fragment = ''): string {
  const search = queryOf({ ...query, game: game === 'pairs' ? undefined : game });
  return new URL(arcade.url(`/decks/play/${search && `?${search}`}${fragment}`), location.href).href;
}

export const linkToStored = (id: string, game: DeckGame = 'pairs'): string => playLink(game, { deck: id });

export async function writeLink({ id, title, deck, game }: LinkedDeck): Promise<string> {
  return id ? linkToStored(id, game) : playLink(game, {}, await writeCarried({ title, deck }));
}

/** The deck that an address leads to, if it names one. */
export async function readLink({
  search,
  hash,
}: Pick<URL, 'search' | 'hash'>): Promise<LinkedDeck | undefined> {
  const query = new URLSearchParams(search);
  const [id, game] = [query.get('deck'), readGame(query.get('game'))];
  if (id && !arcade.online) throw badLink('unknownDeck');
  if (id) return { ...(await storedDeck(id)), game };
  const carried = await readCarried(hash);
  return carried && { ...carried, game };
}

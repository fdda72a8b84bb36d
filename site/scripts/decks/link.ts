// A link names a stored deck in its query, or carries a deck of text after its `#`, which needs no server.
import { arcade } from '#arcade';
import { queryOf } from '../../../components/client/request.js';
import { type Deck, mediaOf, readDeck } from '../../../components/rules/deck.js';
import { isRecord } from '../../../components/rules/game.js';
import { ArcadeError } from '../../../components/client/request.js';
import { pack, unpack } from '../page/packed.js';
import { type DeckGame, readGame } from './games.js';
import { sayShared } from './say-shared.js';
import { storedDeck } from './stored-decks.js';

export interface LinkedDeck {
  /** Present when the server keeps it. */
  readonly id?: string;
  readonly title: string;
  readonly deck: Deck;
  readonly game: DeckGame;
}

export const LONGEST_TITLE = 100;

const VERSION = '1';

const badLink = (why: Parameters<typeof sayShared>[0]): ArcadeError =>
  new ArcadeError('bad-link', sayShared(why));

function playLink(game: DeckGame, query: Record<string, string>, fragment = ''): string {
  const search = queryOf({ ...query, game: game === 'pairs' ? undefined : game });
  return new URL(arcade.url(`/decks/play/${search && `?${search}`}${fragment}`), location.href).href;
}

export const linkToStored = (id: string, game: DeckGame = 'pairs'): string => playLink(game, { deck: id });

export async function writeLink({ id, title, deck, game }: LinkedDeck): Promise<string> {
  return id ? linkToStored(id, game) : playLink(game, {}, `#${VERSION}.${await pack({ title, deck })}`);
}

async function readCarried(code: string): Promise<Pick<LinkedDeck, 'title' | 'deck'>> {
  const [version, data = ''] = code.split('.');
  if (version !== VERSION) throw badLink('newerLink');
  const raw = await unpack(data).catch(() => undefined);
  const { title, deck: given } = isRecord(raw) ? raw : {};
  const { deck } = readDeck(given);
  // An address in a link would have every player's browser call on a stranger's server.
  if (!deck || mediaOf(deck).length || typeof title !== 'string') throw badLink('damagedLink');
  return { title: title.slice(0, LONGEST_TITLE), deck };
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
  return /^#\d+\./.test(hash) ? { ...(await readCarried(hash.slice(1))), game } : undefined;
}

// A deck of text that travels after the `#` of an address, and so needs no server.
import { ArcadeError } from '../../../components/client/request.js';
import { type Deck, mediaOf, readDeck } from '../../../components/rules/deck.js';
import { isRecord } from '../../../components/rules/game.js';
import { pack, unpack } from '../page/packed.js';
import { sayShared } from './say-shared.js';

export interface TitledDeck {
  readonly title: string;
  readonly deck: Deck;
}

export const LONGEST_TITLE = 100;

const VERSION = '1';

export const badLink = (why: Parameters<typeof sayShared>[0]): ArcadeError =>
  new ArcadeError('bad-link', sayShared(why));

export const writeCarried = async ({ title, deck }: TitledDeck): Promise<string> =>
  `#${VERSION}.${await pack({ title, deck })}`;

/** Undefined if the hash is not a deck's. */
export async function readCarried(hash: string): Promise<TitledDeck | undefined> {
  // WordPress adds a hash of its own to a frame's address.
  const [, version, data = ''] = /^#(\d+)\.([\w-]*)/.exec(hash) ?? [];
  if (!version) return undefined;
  if (version !== VERSION) throw badLink('newerLink');
  const raw = await unpack(data).catch(() => undefined);
  const { title, deck: given } = isRecord(raw) ? raw : {};
  const { deck } = readDeck(given);
  // An address in a link would have every player's browser call on a stranger's server.
  if (!deck || mediaOf(deck).length || typeof title !== 'string') throw badLink('damagedLink');
  return { title: title.slice(0, LONGEST_TITLE), deck };
}

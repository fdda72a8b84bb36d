// A deck or a room that somebody has told a moderator of, and what can be done about it.
import type { Room } from '../../../components/protocol/rooms.js';
import { request } from '../../scripts/arcade/request.js';
import { deleteBrand, fetchBrand } from '../../scripts/brands/stored.js';
import { deleteDeck, storedDeck } from '../../scripts/decks/stored-decks.js';

export interface Remedy {
  readonly label: string;
  readonly run: () => Promise<unknown>;
  readonly done: string;
}

export interface Finding {
  readonly title: string;
  readonly about: string;
  /** Where it can be seen. */
  readonly href: string;
  readonly remedies: readonly Remedy[];
}

/** Any of a room's codes, however it is spaced, is shorter. */
const DECK_ID = /^[\w-]{22}$/;

const deletingBrand = (id?: string): Remedy[] =>
  id ? [{ label: 'Delete the brand', run: () => deleteBrand(id), done: 'The brand is deleted.' }] : [];

async function findBrand(id: string): Promise<Finding> {
  return {
    title: (await fetchBrand(id)).name ?? 'A brand with no name',
    about: 'A brand. Deleting it gives its rooms and decks the arcade’s look, and cannot be undone.',
    href: `/embed/pairs/?brand=${id}`,
    remedies: deletingBrand(id),
  };
}

async function findDeck(id: string): Promise<Finding> {
  const { title, deck } = await storedDeck(id);
  return {
    title: title || 'A deck with no title',
    about: `A deck of ${deck.length} entries. Deleting it closes the rooms that play it, and cannot be undone.`,
    href: `/decks/play/?deck=${id}`,
    remedies: [{ label: 'Delete the deck', run: () => deleteDeck(id), done: 'The deck is deleted.' }],
  };
}

async function findRoom(typed: string): Promise<Finding> {
  const room = await request<Room>('GET', `/api/rooms/${encodeURIComponent(typed)}`);
  const { code, title, gameTitle, isClosed, deckId } = room;
  const setClosed = (closed: boolean) => () => request('PATCH', `/api/rooms/${code}`, { isClosed: closed });
  const close = {
    // Its owner may be who closed it, and could then open it again.
    label: isClosed ? 'Keep it closed' : 'Close the room',
    run: setClosed(true),
    done: 'The room is closed.',
  };
  const open = { label: 'Open the room', run: setClosed(false), done: 'The room is open.' };
  const state = `${isClosed ? 'A closed' : 'An open'} room for ${gameTitle}.`;
  const deck = deckId ? ` Its deck is ${deckId}.` : '';
  return {
    title: title || 'A room that a moderator has closed',
    about: `${state} Only a moderator can open a room that a moderator has closed.${deck}`,
    href: `/room/${code}`,
    remedies: [...(isClosed ? [close, open] : [close]), ...deletingBrand(room.brandId)],
  };
}

/** Takes a deck's id, a room's code, a link to either, or a brand's link or its logo's. Only this server is asked, wherever a link leads. */
export async function lookUp(text: string): Promise<Finding> {
  const [, brandId] = /(?:[?&]brand=|\/api\/brands\/)([\w-]+)/.exec(text) ?? [];
  if (brandId && !/[?&]deck=/.test(text)) return findBrand(brandId);
  const [, inLink] = /(?:[?&]deck=|\/api\/decks\/|\/rooms?\/)([\w-]+)/.exec(text) ?? [];
  if (!inLink && /#\d+\./.test(text))
    throw new Error('That link carries its cards inside it, so this server has nothing to delete.');
  const name = inLink ?? text.trim();
  if (!/^[^/.]+$/.test(name)) throw new Error('Enter a deck’s id, a room’s code, or a link to either.');
  return DECK_ID.test(name) ? findDeck(name) : findRoom(name);
}

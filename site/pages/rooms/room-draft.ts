// What the new room's form starts with.
import { arcade } from '#arcade';
import { SafeStorage } from '../../../components/platform/storage.js';
import { type ActivityDraft, PASTED } from '../../scripts/rooms/activity-fields.js';
import { say } from './say.js';

export interface RoomDraft extends ActivityDraft {
  readonly title?: string;
  readonly generatesNames?: boolean;
}

/** The tab's, and not a player's, since its user may be about to register or log in. */
const storage = new SafeStorage(arcade.storage.prefix, () => sessionStorage);
const KEY = 'new-room';

/** Only a pasted list is worth keeping. */
export function keepDraft(draft?: RoomDraft): void {
  storage.set(KEY, draft?.cards === PASTED && draft.list ? draft : undefined);
}

/** A deck that the deck maker sent, or the form as it was left, or an empty list for the landing page's link. */
export function firstDraft(): RoomDraft {
  const sent = new URLSearchParams(location.search);
  const picked = Object.fromEntries(sent);
  if (sent.has('deck')) return { game: picked.game, cards: picked.deck, picked };
  const kept = storage.get(KEY) as RoomDraft | undefined;
  if (kept) return kept;
  return location.hash === '#list' ? { title: say('usualTitle'), cards: PASTED } : { game: picked.game };
}

// A draft is in its player's `localStorage`, and names its pictures and sounds by id. Those are in IndexedDB, for as
// long as anybody's draft names them.
import { arcade } from '#arcade';
import { createStore, delMany, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import { isRecord } from '../../../components/rules/game.js';
import { owners, storageOf } from '../players/player-storage.js';

export const DRAFT = 'deck-draft';

let opened: UseStore | undefined;
const database = (): UseStore => (opened ??= createStore(`${arcade.storage.prefix}deck-media`, 'media-1'));

/** The id of each of a stored draft's media, by its name. */
export function mediaIds({ media }: Record<string, unknown>): [name: string, id: string][] {
  return Object.entries(isRecord(media) ? media : {}).map(([name, id]) => [name, String(id)]);
}

export const loadMedia = async (ids: string[]): Promise<(Blob | undefined)[]> => getMany(ids, database());

/** False if the browser refuses. */
export async function saveMedia(media: readonly { id: string; blob: Blob }[]): Promise<boolean> {
  try {
    const saved = new Set(await keys(database()));
    const entries = media
      .filter(({ id }) => !saved.has(id))
      .map(({ id, blob }): [string, Blob] => [id, blob]);
    await setMany(entries, database());
    return true;
  } catch {
    return false;
  }
}

export async function deleteUnusedMedia(): Promise<void> {
  try {
    // In this order, since a draft is stored before its media.
    const saved = await keys<string>(database());
    const drafts = owners().map((id) => storageOf(id).record(DRAFT));
    const named = new Set(drafts.flatMap(mediaIds).map(([, id]) => id));
    await delMany(
      saved.filter((id) => !named.has(id)),
      database(),
    );
  } catch {
    // A browser that blocks IndexedDB has nothing in it.
  }
}

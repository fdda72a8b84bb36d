// A draft is in `localStorage` among its owner's things, and so goes wherever they go. It names its pictures and sounds
// by id. Those are in IndexedDB, for as long as anybody's draft names them.
import { arcade } from '#arcade';
import { createStore, delMany, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import { storedRecord } from '../../../components/elements/core/storage.js';
import { isRecord } from '../../../components/rules/game.js';
import { owners, ownKey } from '../players/belongings.js';

export const DRAFT = 'deck-draft';

let opened: UseStore | undefined;
const database = (): UseStore => (opened ??= createStore(`${arcade.storagePrefix}deck-media`, 'media-1'));

/** The id of each of a stored draft's media, by its name. */
export function mediaIds({ media }: Record<string, unknown>): [name: string, id: string][] {
  return Object.entries(isRecord(media) ? media : {}).map(([name, id]) => [name, String(id)]);
}

export const loadMedia = async (ids: string[]): Promise<(Blob | undefined)[]> => getMany(ids, database());

export async function keepMedia(media: readonly { id: string; blob: Blob }[]): Promise<void> {
  const kept = new Set(await keys(database()));
  const entries = media.filter(({ id }) => !kept.has(id)).map(({ id, blob }): [string, Blob] => [id, blob]);
  await setMany(entries, database());
}

export async function dropUnnamedMedia(): Promise<void> {
  try {
    // In this order, since a draft is stored before its media.
    const kept = await keys<string>(database());
    const drafts = owners().map((id) => storedRecord(ownKey(DRAFT, id)));
    const named = new Set(drafts.flatMap(mediaIds).map(([, id]) => id));
    await delMany(
      kept.filter((id) => !named.has(id)),
      database(),
    );
  } catch {
    // A browser that blocks IndexedDB has nothing in it.
  }
}

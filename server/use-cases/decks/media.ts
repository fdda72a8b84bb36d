import { hash } from 'node:crypto';
import { UNUSED_MEDIUM_MS } from '../../limits.js';
import { type Medium, readMedium } from '../../media/medium.js';
import type { StoredMedium } from '../../../components/protocol/decks.js';
import { Refusal } from '../../refusal.js';
import type { Player } from '../../store/players.js';
import { isUnguessableId, unguessableId } from '../makers.js';
import { checkQuota, storeUpload } from '../quotas.js';
import type { Services } from '../services.js';

const MEDIA_PATH = '/api/media/';

export const mediumUrl = (id: string): string => MEDIA_PATH + id;

export function mediumIdOf(address: string): string | undefined {
  const id = address.slice(MEDIA_PATH.length);
  return address.startsWith(MEDIA_PATH) && isUnguessableId(id) ? id : undefined;
}

export async function storeMedium(services: Services, owner: Player, file: Buffer): Promise<StoredMedium> {
  const { store, now } = services;
  const { type, content } = await readMedium(file, String(owner.id));
  const medium = {
    id: unguessableId(),
    owner_id: owner.id,
    digest: hash('sha256', content, 'base64url'),
    type,
    bytes: content.length,
    expires_at: now() + UNUSED_MEDIUM_MS,
  };
  const id = await storeUpload(services, content.length, () =>
    store.decks.addMedium(medium, content, checkQuota),
  );
  return { url: mediumUrl(id), kind: type.startsWith('image/') ? 'image' : 'audio', bytes: content.length };
}

export async function findMedium({ store }: Services, id: string): Promise<Medium> {
  const medium = isUnguessableId(id) && (await store.decks.findMedium(id));
  if (!medium) throw new Refusal('not-found', { cause: 'medium' });
  return medium;
}

export const freeUnusedMedia = ({ store }: Services, owner: Player): Promise<void> =>
  store.decks.removeUnusedMedia(owner.id);

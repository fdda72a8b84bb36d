import { hash } from 'node:crypto';
import type { Kysely, Migration } from 'kysely';
import { blankTags } from '../../media/blank-tags.js';
import { cleanSound } from '../../media/sounds.js';
import type { Progress } from '../schema.js';

interface Tables {
  media: { id: string; owner_id: number; digest: string; type: string; bytes: number };
  media_contents: { medium_id: string; content: Buffer };
}

async function cleanStoredSound(db: Kysely<Tables>, id: string, ownerId: number): Promise<void> {
  const stored = await db
    .selectFrom('media_contents')
    .select('content')
    .where('medium_id', '=', id)
    .executeTakeFirstOrThrow();
  const file = Buffer.from(stored.content);
  const sound = await cleanSound(file);
  // A browser may play what cannot be read here, so it is kept.
  const { type, content } = 'fault' in sound ? { type: undefined, content: blankTags(file) } : sound;
  const digest = hash('sha256', content, 'base64url');
  const twin = await db
    .selectFrom('media')
    .select('id')
    .where((where) => where.and({ owner_id: ownerId, digest }))
    .where('id', '<>', id)
    .executeTakeFirst();
  // Decks name both of two sounds that differed only in their tags. The digest, which is unique, finds the first.
  await db
    .updateTable('media')
    .set({ type, bytes: content.length, digest: twin ? `${digest}.${id}` : digest })
    .where('id', '=', id)
    .execute();
  await db.updateTable('media_contents').set({ content }).where('medium_id', '=', id).execute();
}

export function removeSoundTags(progress: Progress): Migration {
  return {
    async up(db: Kysely<Tables>) {
      const sounds = await db
        .selectFrom('media')
        .select(['id', 'owner_id'])
        .where('type', 'like', 'audio/%')
        .orderBy('id')
        .execute();
      for (const [index, { id, owner_id }] of sounds.entries()) {
        await cleanStoredSound(db, id, owner_id);
        progress(index + 1, sounds.length);
      }
    },
  };
}

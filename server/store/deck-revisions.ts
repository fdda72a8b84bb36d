import { sql } from 'kysely';
import { type DeckRecord, linkMedia, type NewDeck, summaryOf, unlinkMedia } from './decks.js';
import type { DeckSummary } from '../../components/protocol/decks.js';
import { asOwner } from './locks.js';
import type { Database } from './schema.js';
import { ROW_BYTES } from './storage.js';

export type RevisionRecord = Pick<DeckRecord, 'revision' | 'deck' | 'entryIds'>;

export interface Correction extends NewDeck {
  /** The revision that it replaces, with the digest by which challenge links name its cards. */
  readonly replaces: { readonly revision: number; readonly cardsDigest: string };
  /** JSON. */
  readonly entryIds: string;
}

const COLUMNS = ['revision', 'deck', 'entry_ids as entryIds'] as const;

/** Of a row of `deck_revisions`: an activity began with it, and may fall back on it, or has a game that was dealt from it. */
const IS_NEEDED_BY_A_ROOM = sql<boolean>`exists (
  select 1 from activities where activities.deck_id = deck_revisions.deck_id and (
    first_revision = deck_revisions.revision or exists (
      select 1 from room_games
      where room_games.room = activities.room and activity = activities.id and deck_revision = deck_revisions.revision)))`;

/** Corrects stored decks, and keeps what they were for the games that were dealt from them. */
export class DeckRevisions {
  constructor(private readonly db: Database) {}

  /** Corrects the deck that has the row's id. Undefined if it is gone, or no longer at the revision to be replaced. */
  correct({ replaces, entryIds, ...deck }: Correction): Promise<DeckSummary | undefined> {
    const { id, owner_id, digest, created_at: now, ...content } = deck.row;
    return asOwner(this.db, owner_id, async (db) => {
      const earlier = await db
        .selectFrom('decks')
        .select(['revision', 'bytes', 'entry_ids', 'deck'])
        .where((where) => where.and({ id, revision: replaces.revision }))
        .executeTakeFirst();
      if (!earlier) return undefined;
      await db
        .insertInto('deck_revisions')
        .values({
          ...earlier,
          deck_id: id,
          cards_digest: replaces.cardsDigest,
          // Nothing else bounds how many there are.
          bytes: earlier.bytes + ROW_BYTES,
          replaced_at: now,
        })
        .execute();
      const twin = await summaryOf(db, { owner_id, digest });
      const revision = earlier.revision + 1;
      await db
        .updateTable('decks')
        .set({
          ...content,
          revision,
          entry_ids: entryIds,
          bytes: content.bytes + entryIds.length,
          // A correction may make it equal to another deck. The digest, which is unique, goes on finding that one.
          digest: twin ? `${digest}.${id}` : digest,
        })
        .where('id', '=', id)
        .execute();
      await linkMedia(db, deck, revision);
      return summaryOf(db, { id });
    });
  }

  /** The latest by default. */
  async find(id: string, revision?: number): Promise<RevisionRecord | undefined> {
    const latest = this.db.selectFrom('decks').select(COLUMNS).where('id', '=', id);
    if (revision === undefined) return latest.executeTakeFirst();
    const earlier = this.db.selectFrom('deck_revisions').select(COLUMNS).where('deck_id', '=', id);
    return (
      (await latest.where('revision', '=', revision).executeTakeFirst()) ??
      earlier.where('revision', '=', revision).executeTakeFirst()
    );
  }

  findEarlierByCards(id: string, digest: string): Promise<RevisionRecord | undefined> {
    return this.db
      .selectFrom('deck_revisions')
      .select(COLUMNS)
      .where((where) => where.and({ deck_id: id, cards_digest: digest }))
      .orderBy('revision', 'desc')
      .limit(1)
      .executeTakeFirst();
  }

  /** The numbers of those that are kept. */
  async listEarlier(id: string): Promise<number[]> {
    const kept = this.db.selectFrom('deck_revisions').select('revision').where('deck_id', '=', id);
    return (await kept.orderBy('revision').execute()).map(({ revision }) => revision);
  }

  /** Removes those that no room needs, with the media that only they name. */
  async clearReplacedBefore(time: number): Promise<void> {
    const isSpent = sql<boolean>`replaced_at < ${time} and not ${IS_NEEDED_BY_A_ROOM}`;
    const decks = this.db.selectFrom('deck_revisions').innerJoin('decks', 'decks.id', 'deck_id');
    for (const { id, owner_id } of await decks
      .select(['id', 'owner_id'])
      .distinct()
      .where(isSpent)
      .execute()) {
      await asOwner(this.db, owner_id, async (db) => {
        const spent = db.deleteFrom('deck_revisions').where('deck_id', '=', id).where(isSpent);
        for (const { revision } of await spent.returning('revision').execute())
          await unlinkMedia(db, id, revision);
      });
    }
  }
}

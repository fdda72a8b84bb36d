import { type Selectable, sql } from 'kysely';
import type { DeckSummary } from '../../components/protocol/decks.js';
import { inChunks } from './chunks.js';
import { eraseDeleted } from './erase.js';
import { asOwner, lockDecksAndTheirRooms } from './locks.js';
import { type Database, engineOf, type Schema } from './schema.js';
import { type Usage, usageOf } from './storage.js';

/** Throws to turn down what would bring an account to this usage. */
export type QuotaCheck = (usage: Usage) => void;

export interface DeckRecord {
  readonly id: string;
  readonly ownerId: number;
  readonly brandId?: string | null;
  readonly title: string;
  /** How many of its owner's rooms that play it a moderator has closed, with one more if any of those is gone. */
  readonly closedRooms: number;
  /** JSON. */
  readonly deck: string;
  readonly revision: number;
  /** JSON. Null in a first revision. */
  readonly entryIds: string | null;
}

export interface NewDeck {
  readonly row: Omit<Schema['decks'], 'revision' | 'entry_ids'>;
  readonly mediaIds: readonly string[];
  /** Sees the type of each of the media that is the owner's, and their usage with the deck. If it throws, nothing is stored. */
  check(types: ReadonlyMap<string, string>, usage: Usage): void;
}

function listed(db: Database, which: Partial<Selectable<Schema['decks']>>): Promise<DeckSummary[]> {
  return db
    .selectFrom('decks')
    .select([
      'id',
      'title',
      'entries',
      'revision',
      'created_at as createdAt',
      'brand_id as brandId',
      sql<number>`(select count(distinct code) from activities join rooms on code = room
        where deck_id = decks.id and closed_by is null)`.as('rooms'),
    ])
    .where((where) => where.and(which))
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
}

export const summaryOf = async (
  db: Database,
  which: Partial<Selectable<Schema['decks']>>,
): Promise<DeckSummary | undefined> => (await listed(db, which))[0];

/** Keeps the media that a revision names, once its row is written, and checks them and the quota. */
export async function linkMedia(
  transaction: Database,
  { row, mediaIds, check }: NewDeck,
  revision: number,
): Promise<void> {
  const { id, owner_id } = row;
  const media = mediaIds.length
    ? await transaction
        .updateTable('media')
        .set({ expires_at: null })
        .where('owner_id', '=', owner_id)
        .where('id', 'in', mediaIds)
        .returning(['id', 'type'])
        .execute()
    : [];
  check(new Map(media.map((medium) => [medium.id, medium.type])), await usageOf(transaction, owner_id));
  const links = media.map((medium) => ({ deck_id: id, revision, medium_id: medium.id }));
  for (const chunk of inChunks(links)) await transaction.insertInto('deck_media').values(chunk).execute();
}

/** For one revision, or for all. The media that nothing else names are removed. */
export async function unlinkMedia(transaction: Database, id: string, revision?: number): Promise<void> {
  const isGoing = sql<boolean>`deck_id = ${id} ${revision ? sql`and revision = ${revision}` : sql``}`;
  await sql`delete from media where id in (select medium_id from deck_media where ${isGoing})
    and not exists (select 1 from deck_media where medium_id = media.id and not (${isGoing}))`.execute(
    transaction,
  );
  await transaction.deleteFrom('deck_media').where(isGoing).execute();
}

/** Stores a deck, unless its owner, who must be locked, has the same one. */
export async function addDeck(transaction: Database, deck: NewDeck): Promise<DeckSummary> {
  const { id, owner_id, digest } = deck.row;
  const same = await summaryOf(transaction, { owner_id, digest });
  if (same) return same;
  await transaction.insertInto('decks').values(deck.row).execute();
  await linkMedia(transaction, deck, 1);
  return (await summaryOf(transaction, { id })) as DeckSummary;
}

/** Keeps a deck from being deleted until the transaction ends. False if it is gone already. */
export async function holdDeck(transaction: Database, id: string): Promise<boolean> {
  const deck = transaction
    .selectFrom('decks')
    .select('id')
    .where('id', '=', id)
    .$if(engineOf(transaction) === 'postgres', (query) => query.forKeyShare());
  return Boolean(await deck.executeTakeFirst());
}

/** Stored decks, and their pictures and sounds. */
export class Decks {
  constructor(private readonly db: Database) {}

  /** Gives the medium's id, which is an earlier one if its owner already has these bytes. */
  addMedium(medium: Schema['media'], content: Buffer, checkQuota: QuotaCheck): Promise<string> {
    return asOwner(this.db, medium.owner_id, async (db) => {
      const renewed = sql<number>`case when media.expires_at is not null then excluded.expires_at end`;
      const { id } = await db
        .insertInto('media')
        .values(medium)
        .onConflict((conflict) =>
          conflict.columns(['owner_id', 'digest']).doUpdateSet({ expires_at: renewed }),
        )
        .returning('id')
        .executeTakeFirstOrThrow();
      if (id !== medium.id) return id;
      checkQuota(await usageOf(db, medium.owner_id));
      await db.insertInto('media_contents').values({ medium_id: id, content }).execute();
      return id;
    });
  }

  async findMedium(id: string): Promise<{ type: string; content: Buffer } | undefined> {
    const medium = await this.db
      .selectFrom('media')
      .innerJoin('media_contents', 'medium_id', 'id')
      .select(['type', 'content'])
      .where('id', '=', id)
      .executeTakeFirst();
    return medium && { type: medium.type, content: Buffer.from(medium.content) };
  }

  async mediaOf(ownerId: number): Promise<string[]> {
    const rows = await this.db.selectFrom('media').select('id').where('owner_id', '=', ownerId).execute();
    return rows.map(({ id }) => id);
  }

  /** Removes an owner's media that no deck names, and that expire by some time. */
  async removeUnusedMedia(ownerId: number, expiringBy = Number.MAX_SAFE_INTEGER): Promise<void> {
    await asOwner(this.db, ownerId, (db) =>
      db.deleteFrom('media').where('owner_id', '=', ownerId).where('expires_at', '<=', expiringBy).execute(),
    );
    await eraseDeleted(this.db);
  }

  async clearExpiredMedia(now: number): Promise<void> {
    const owners = this.db.selectFrom('media').select('owner_id').distinct().where('expires_at', '<=', now);
    for (const { owner_id } of await owners.execute()) await this.removeUnusedMedia(owner_id, now);
  }

  add(deck: NewDeck): Promise<DeckSummary> {
    return asOwner(this.db, deck.row.owner_id, (db) => addDeck(db, deck));
  }

  find(id: string): Promise<DeckRecord | undefined> {
    const closedRooms = sql<number>`is_hidden + (select count(*) from activities join rooms on code = room
      where deck_id = decks.id and rooms.owner_id = decks.owner_id and closed_by = 'moderator')`;
    return this.db
      .selectFrom('decks')
      .select([
        'id',
        'owner_id as ownerId',
        'brand_id as brandId',
        'title',
        'deck',
        'revision',
        'entry_ids as entryIds',
        closedRooms.as('closedRooms'),
      ])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  summary(id: string): Promise<DeckSummary | undefined> {
    return summaryOf(this.db, { id });
  }

  /** The latest first. */
  list(ownerId: number): Promise<DeckSummary[]> {
    return listed(this.db, { owner_id: ownerId });
  }

  /** The media that no other deck names go with it. */
  async remove({ id, ownerId }: DeckRecord): Promise<void> {
    await asOwner(this.db, ownerId, async (db) => {
      await lockDecksAndTheirRooms(db, { id });
      await unlinkMedia(db, id);
      await db.deleteFrom('decks').where('id', '=', id).execute();
    });
    await eraseDeleted(this.db);
  }
}

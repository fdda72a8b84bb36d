import { sql } from 'kysely';
import { eraseDeleted } from './erase.js';
import { asOwner, lockDecksAndTheirRooms } from './locks.js';
import { type Database, engineOf, type Schema } from './schema.js';
import { type Usage, usageOf } from './storage.js';

/** Throws to turn down what would bring an account to this usage. */
export type QuotaCheck = (usage: Usage) => void;

export interface ListedDeck {
  readonly id: string;
  readonly title: string;
  readonly entries: number;
  readonly createdAt: number;
  readonly rooms: number;
  readonly brandId?: string | null;
}

export interface DeckRecord {
  readonly id: string;
  readonly ownerId: number;
  readonly brandId?: string | null;
  readonly title: string;
  /** How many of its owner's rooms that play it a moderator has closed. */
  readonly closedRooms: number;
  /** JSON. */
  readonly deck: string;
}

export interface NewDeck {
  readonly row: Schema['decks'];
  readonly mediaIds: readonly string[];
  /** Sees the type of each of the media that is the owner's, and their usage with the deck. If it throws, nothing is stored. */
  check(types: ReadonlyMap<string, string>, usage: Usage): void;
}

function listed(db: Database, which: Partial<Schema['decks']>): Promise<ListedDeck[]> {
  return db
    .selectFrom('decks')
    .select([
      'id',
      'title',
      'entries',
      'created_at as createdAt',
      'brand_id as brandId',
      sql<number>`(select count(*) from rooms where deck_id = decks.id and closed_by is null)`.as('rooms'),
    ])
    .where((where) => where.and(which))
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
}

/** Stores a deck, unless its owner, who must be locked, has the same one. */
export async function addDeck(transaction: Database, { row, mediaIds, check }: NewDeck): Promise<ListedDeck> {
  const { id, owner_id, digest } = row;
  const [earlier] = await listed(transaction, { owner_id, digest });
  if (earlier) return earlier;
  await transaction.insertInto('decks').values(row).execute();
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
  const links = media.map((medium) => ({ deck_id: id, medium_id: medium.id }));
  if (links.length) await transaction.insertInto('deck_media').values(links).execute();
  return (await listed(transaction, { id }))[0] as ListedDeck;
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

  add(deck: NewDeck): Promise<ListedDeck> {
    return asOwner(this.db, deck.row.owner_id, (db) => addDeck(db, deck));
  }

  find(id: string): Promise<DeckRecord | undefined> {
    const closedRooms = sql<number>`(select count(*) from rooms
      where deck_id = decks.id and rooms.owner_id = decks.owner_id and closed_by = 'moderator')`;
    return this.db
      .selectFrom('decks')
      .select([
        'id',
        'owner_id as ownerId',
        'brand_id as brandId',
        'title',
        'deck',
        closedRooms.as('closedRooms'),
      ])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  /** The latest first. */
  list(ownerId: number): Promise<ListedDeck[]> {
    return listed(this.db, { owner_id: ownerId });
  }

  /** The media that no other deck names go with it. */
  async remove({ id, ownerId }: DeckRecord): Promise<void> {
    await asOwner(this.db, ownerId, async (db) => {
      await lockDecksAndTheirRooms(db, { id });
      await sql`delete from media where id in (select medium_id from deck_media where deck_id = ${id})
        and not exists (select 1 from deck_media where medium_id = media.id and deck_id <> ${id})`.execute(
        db,
      );
      await db.deleteFrom('decks').where('id', '=', id).execute();
    });
    await eraseDeleted(this.db);
  }
}

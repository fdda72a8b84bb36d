import { sql } from 'kysely';
import { asOwner } from './owner-lock.js';
import type { Database, Schema } from './schema.js';

/** What an account has stored. */
export interface Usage {
  readonly bytes: number;
  readonly decks: number;
  readonly media: number;
}

/** Throws to turn down what would bring an account to this usage. */
export type QuotaCheck = (usage: Usage) => void;

export interface ListedDeck {
  readonly id: string;
  readonly title: string;
  readonly entries: number;
  readonly createdAt: number;
  readonly rooms: number;
}

export interface DeckRecord {
  readonly id: string;
  readonly ownerId: number;
  readonly title: string;
  /** JSON. */
  readonly deck: string;
}

function usageOf(db: Database, ownerId: number): Promise<Usage> {
  const of = (table: string, figure: string): unknown =>
    sql`(select coalesce(${sql.raw(figure)}, 0) from ${sql.table(table)} where owner_id = ${ownerId})`;
  return db
    .selectNoFrom([
      sql<number>`${of('decks', 'sum(bytes)')} + ${of('media', 'sum(bytes)')}`.as('bytes'),
      sql<number>`${of('decks', 'count(*)')}`.as('decks'),
      sql<number>`${of('media', 'count(*)')}`.as('media'),
    ])
    .executeTakeFirstOrThrow();
}

function listed(db: Database, which: Partial<Schema['decks']>): Promise<ListedDeck[]> {
  return db
    .selectFrom('decks')
    .select([
      'id',
      'title',
      'entries',
      'created_at as createdAt',
      sql<number>`(select count(*) from rooms where deck_id = decks.id and closed_by is null)`.as('rooms'),
    ])
    .where((where) => where.and(which))
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
}

/** Stored decks, and their pictures and sounds. */
export class Decks {
  constructor(private readonly db: Database) {}

  usage(ownerId: number): Promise<Usage> {
    return usageOf(this.db, ownerId);
  }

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

  clearUnusedMedia(now: number): Promise<unknown> {
    return this.db.deleteFrom('media').where('expires_at', '<=', now).execute();
  }

  /**
   * Stores a deck, unless its owner has the same one. `check` sees the type of each of `mediaIds` that is theirs, and
   * the usage that the deck brings them to; if it throws, nothing is stored.
   */
  add(
    deck: Schema['decks'],
    mediaIds: readonly string[],
    check: (types: ReadonlyMap<string, string>, usage: Usage) => void,
  ): Promise<ListedDeck> {
    const { id, owner_id, digest } = deck;
    return asOwner(this.db, owner_id, async (db) => {
      const [earlier] = await listed(db, { owner_id, digest });
      if (earlier) return earlier;
      await db.insertInto('decks').values(deck).execute();
      const media = mediaIds.length
        ? await db
            .updateTable('media')
            .set({ expires_at: null })
            .where('owner_id', '=', owner_id)
            .where('id', 'in', mediaIds)
            .returning(['id', 'type'])
            .execute()
        : [];
      check(new Map(media.map((medium) => [medium.id, medium.type])), await usageOf(db, owner_id));
      const links = media.map((medium) => ({ deck_id: id, medium_id: medium.id }));
      if (links.length) await db.insertInto('deck_media').values(links).execute();
      return (await listed(db, { id }))[0] as ListedDeck;
    });
  }

  find(id: string): Promise<DeckRecord | undefined> {
    return this.db
      .selectFrom('decks')
      .select(['id', 'owner_id as ownerId', 'title', 'deck'])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  /** The latest first. */
  list(ownerId: number): Promise<ListedDeck[]> {
    return listed(this.db, { owner_id: ownerId });
  }

  /** The media that no other deck names go with it. */
  remove({ id, ownerId }: DeckRecord): Promise<void> {
    return asOwner(this.db, ownerId, async (db) => {
      await sql`delete from media where id in (select medium_id from deck_media where deck_id = ${id})
        and not exists (select 1 from deck_media where medium_id = media.id and deck_id <> ${id})`.execute(
        db,
      );
      await db.deleteFrom('decks').where('id', '=', id).execute();
    });
  }
}

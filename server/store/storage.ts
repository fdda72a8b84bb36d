import { type RawBuilder, sql } from 'kysely';
import { batched } from './batched.js';
import type { Database } from './schema.js';

/** What an account has stored. */
export interface Usage {
  /** Of its decks with their revisions, its media, its brands, and the games in its rooms. */
  readonly bytes: number;
  /** Of the media that no deck names. */
  readonly unusedBytes: number;
  readonly decks: number;
  readonly media: number;
  readonly brands: number;
}

/** Roughly what a row and its indexes take, beside its content. Without it, very many tiny things would be free. */
export const ROW_BYTES = 500;
/** The same for a row of a few numbers. */
const SMALL_ROW_BYTES = 100;
/** Adding everything up reads every row, so the sum is kept for this long. Other servers' writes show after that. */
const TOTAL_AGE_MS = 5000;

const sumOf = (figure: string, rows: RawBuilder<unknown>): RawBuilder<number> =>
  sql`(select coalesce(sum(${sql.raw(figure)}), 0) from ${rows})`;

export function usageOf(db: Database, ownerId: number): Promise<Usage> {
  const decks = sql`decks where owner_id = ${ownerId}`;
  const revisions = sql`deck_revisions where deck_id in (select id from ${decks})`;
  const media = sql`media where owner_id = ${ownerId}`;
  const brands = sql`brands where owner_id = ${ownerId}`;
  const members = sql`members join rooms on code = room where owner_id = ${ownerId}`;
  return db
    .selectNoFrom([
      sql<number>`${sumOf('bytes', decks)} + ${sumOf('bytes', revisions)} + ${sumOf('bytes', media)} + ${sumOf('bytes', brands)} + ${sumOf('bytes', members)}`.as(
        'bytes',
      ),
      sumOf('bytes', sql`${media} and expires_at is not null`).as('unusedBytes'),
      sumOf('1', decks).as('decks'),
      sumOf('1', media).as('media'),
      sumOf('1', brands).as('brands'),
    ])
    .executeTakeFirstOrThrow();
}

async function totalOf(db: Database): Promise<number> {
  const sizes = {
    decks: 'bytes',
    deck_revisions: 'bytes',
    media: 'bytes',
    brands: 'bytes',
    members: 'bytes',
    activities: 'octet_length(options) + octet_length(wanted)',
    races: '0',
  };
  const sums = Object.entries(sizes).map(([table, size]) =>
    sumOf(`${size} + ${ROW_BYTES}`, sql.table(table)),
  );
  sums.push(...['racers', 'attainments'].map((table) => sumOf(String(SMALL_ROW_BYTES), sql.table(table))));
  const total = db.selectNoFrom(sql<number>`${sql.join(sums, sql` + `)}`.as('bytes'));
  return (await total.executeTakeFirstOrThrow()).bytes;
}

/** How much decks, media, brands, rooms and their games take. */
export class Storage {
  private measuredAt = -Infinity;
  /** All that this server has written since it started, and what the latest sum had beside that. */
  private written = 0;
  private others = 0;
  /** For writes under way. */
  private reserved = 0;

  private readonly measure = batched(async (times: number[]): Promise<undefined[]> => {
    const { written } = this;
    this.others = (await totalOf(this.db)) - written;
    this.measuredAt = Math.max(...times);
    return times.map(() => undefined);
  });

  constructor(private readonly db: Database) {}

  /** A race's games come in together, and share one reading. */
  readonly usage = batched(async (ownerIds: number[]): Promise<Usage[]> => {
    const usages = new Map<number, Usage>();
    for (const id of new Set(ownerIds)) usages.set(id, await usageOf(this.db, id));
    return ownerIds.map((id) => usages.get(id) as Usage);
  });

  /** Runs a write of one row with so many bytes, unless that would take the total past `most`. */
  async within<Result>(
    most: number,
    bytes: number,
    now: number,
    write: () => Promise<Result>,
  ): Promise<{ readonly result: Result } | undefined> {
    const size = bytes + ROW_BYTES;
    const fits = (): boolean => this.others + this.written + this.reserved + size <= most;
    // Nothing is refused on an old sum, since space may have been freed.
    if (!fits() || Math.abs(now - this.measuredAt) > TOTAL_AGE_MS) await this.measure(now);
    if (!fits()) return undefined;
    this.reserved += size;
    try {
      const result = await write();
      this.written += size;
      return { result };
    } finally {
      this.reserved -= size;
    }
  }
}

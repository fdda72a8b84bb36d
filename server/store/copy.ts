import { type Kysely, sql } from 'kysely';
import { OperatorError } from '../refusal.js';
import type { Database, Engine, Schema } from './schema.js';

export type Progress = (done: number, total: number) => void;

/** Each table's key, in an order that the foreign keys allow. The blocks come last, or triggers would count twice. */
const KEYS: Record<Exclude<keyof Schema, 'arcade'>, readonly string[]> = {
  players: ['id'],
  sessions: ['key_hash'],
  games: ['id'],
  bests: ['player_id', 'board'],
  plays: ['player_id', 'game'],
  settings: ['player_id', 'game'],
  decks: ['id'],
  media: ['id'],
  media_contents: ['medium_id'],
  deck_media: ['deck_id', 'medium_id'],
  feedback: ['id'],
  throttles: ['key'],
  rank_blocks: ['board', 'sort_key', 'game_id'],
};

const ROWS_AT_A_TIME = 1000;
/** Each of their rows may hold megabytes. */
const FEWER_AT_A_TIME: Readonly<Record<string, number>> = { decks: 4, media_contents: 4 };

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

async function countRows(db: Database, tables: readonly string[]): Promise<number> {
  const counts = tables.map((table) => sql`(select count(*) from ${sql.table(table)})`);
  const { rows } = await sql<{ total: number }>`select ${sql.join(counts, sql` + `)} as total`.execute(db);
  return rows[0]?.total ?? 0;
}

async function* readInChunks(db: AnyTables, table: string, key: readonly string[]): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const all = db
    .selectFrom(table)
    .selectAll()
    .orderBy(columns)
    .limit(FEWER_AT_A_TIME[table] ?? ROWS_AT_A_TIME);
  let rows = await all.execute();
  while (rows.length) {
    yield rows;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await all.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

async function copyTables(source: Database, target: Database, progress: Progress): Promise<void> {
  const total = await countRows(source, Object.keys(KEYS));
  let done = 0;
  await target
    .updateTable('arcade')
    .set(await source.selectFrom('arcade').selectAll().executeTakeFirstOrThrow())
    .execute();
  for (const [table, key] of Object.entries(KEYS)) {
    await (target as unknown as AnyTables).deleteFrom(table).execute();
    for await (const rows of readInChunks(source as unknown as AnyTables, table, key)) {
      await (target as unknown as AnyTables).insertInto(table).values(rows).execute();
      progress((done += rows.length), total);
    }
  }
}

/** Copies a whole arcade, as it stood at one instant, into an empty one on the other engine: all of it, or none. */
export function copyArcade(
  source: Database,
  target: Database,
  targetEngine: Engine,
  progress: Progress,
): Promise<void> {
  const snapshot =
    targetEngine === 'sqlite'
      ? source.transaction().setIsolationLevel('repeatable read')
      : source.transaction();
  return snapshot.execute((from) =>
    target.transaction().execute(async (to) => {
      if (await countRows(to, ['players', 'feedback'])) {
        throw new OperatorError(
          'DATABASE_URL already holds an arcade, which was left untouched. Name an empty database.',
        );
      }
      await copyTables(from, to, progress);
      if (targetEngine === 'sqlite') return;
      for (const table of ['players', 'feedback']) {
        await sql`select setval(pg_get_serial_sequence(${table}, 'id'), max(id)) from ${sql.table(table)}`.execute(
          to,
        );
      }
      await sql`analyze`.execute(to);
    }),
  );
}

import { type Kysely, sql } from 'kysely';
import { OperatorError } from '../refusal.js';
import { type Database, engineOf, type Progress, type Schema } from './schema.js';
import { lastId, setLastId } from './sequences.js';

interface Table {
  readonly key: readonly string[];
  /** Whether the database gives out its ids. */
  readonly isNumbered?: true;
  /** A column whose values can be large. */
  readonly bulk?: string;
}

/** In an order that the foreign keys allow. The blocks come last, or triggers would count twice. */
const TABLES: Record<Exclude<keyof Schema, 'arcade'>, Table> = {
  players: { key: ['id'], isNumbered: true },
  sessions: { key: ['key_hash'] },
  known_browsers: { key: ['player_id', 'tag'] },
  former_names: { key: ['player_id', 'name_key'] },
  invites: { key: ['token_hash'] },
  games: { key: ['id'], isNumbered: true, bulk: 'recording' },
  entries: { key: ['player_id', 'game_id'] },
  spent_rounds: { key: ['round'] },
  boards: { key: ['key'] },
  bests: { key: ['player_id', 'board'] },
  plays: { key: ['player_id', 'game'] },
  settings: { key: ['player_id', 'game'] },
  brands: { key: ['id'], bulk: 'file' },
  decks: { key: ['id'], bulk: 'deck' },
  deck_revisions: { key: ['deck_id', 'revision'], bulk: 'deck' },
  media: { key: ['id'] },
  media_contents: { key: ['medium_id'], bulk: 'content' },
  deck_media: { key: ['deck_id', 'revision', 'medium_id'] },
  rooms: { key: ['code'] },
  activities: { key: ['room', 'id'], bulk: 'options' },
  members: { key: ['player_id'] },
  room_games: { key: ['game_id'] },
  attainments: { key: ['member_id', 'activity'] },
  member_words: { key: ['member_id', 'deck_id', 'entry_id'] },
  races: { key: ['room', 'number'] },
  racers: { key: ['room', 'race', 'member_id'] },
  reports: { key: ['player_id', 'reporter_id'] },
  moderation_log: { key: ['id'], isNumbered: true, bulk: 'changes' },
  feedback: { key: ['id'], isNumbered: true },
  throttles: { key: ['key'] },
  rank_blocks: { key: ['board', 'sort_key', 'game_id'] },
};

const ROWS_AT_A_TIME = 1000;
const BYTES_AT_A_TIME = 2 * 1024 * 1024;

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

async function countRows(db: Database, tables: readonly string[]): Promise<number> {
  const counts = tables.map((table) => sql`(select count(*) from ${sql.table(table)})`);
  const { rows } = await sql<{ total: number }>`select ${sql.join(counts, sql` + `)} as total`.execute(db);
  return rows[0]?.total ?? 0;
}

/** How many rows of these sizes fit in a chunk: always the first. */
function howManyFit(sizes: readonly { readonly bytes: number }[]): number {
  let total = 0;
  return sizes.findIndex(({ bytes }) => (total += bytes) > BYTES_AT_A_TIME) + 1 || ROWS_AT_A_TIME;
}

async function* readInChunks(db: AnyTables, table: string, { key, bulk }: Table): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const all = db.selectFrom(table).orderBy(columns);
  for (let rest = all; ;) {
    const sizes = bulk
      ? await rest
          .select(sql<number>`octet_length(${sql.ref(bulk)})`.as('bytes'))
          .limit(ROWS_AT_A_TIME)
          .execute()
      : [];
    const rows = await rest.selectAll().limit(howManyFit(sizes)).execute();
    if (!rows.length) return;
    yield rows;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rest = all.where(sql<boolean>`(${columns}) > (${last})`);
  }
}

async function copyTables(source: Database, target: Database, progress: Progress): Promise<void> {
  const total = await countRows(source, Object.keys(TABLES));
  let done = 0;
  await target
    .updateTable('arcade')
    .set(await source.selectFrom('arcade').selectAll().executeTakeFirstOrThrow())
    .execute();
  for (const [name, table] of Object.entries(TABLES)) {
    await (target as unknown as AnyTables).deleteFrom(name).execute();
    for await (const rows of readInChunks(source as unknown as AnyTables, name, table)) {
      await (target as unknown as AnyTables).insertInto(name).values(rows).execute();
      progress((done += rows.length), total);
    }
    if (table.isNumbered) await setLastId(target, name, await lastId(source, name));
  }
}

/** Copies a whole arcade, as it stood at one instant, into an empty one on the other engine: all of it, or none. */
export function copyArcade(source: Database, target: Database, progress: Progress): Promise<void> {
  const snapshot =
    engineOf(source) === 'postgres'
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
      if (engineOf(to) === 'postgres') await sql`analyze`.execute(to);
    }),
  );
}

// Databases as earlier releases left them.
import { copyFileSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { pendingMigrations } from '../../server/store/migrate.js';
import { connectToPostgres } from '../../server/store/postgres.js';
import { lastId, setLastId } from '../../server/store/sequences.js';
import { connectToSqlite, sqliteFile } from '../../server/store/sqlite.js';
import { emptyLocation } from './arcade.js';

/** Each release's tables are in an order that the foreign keys allow, with those that triggers fill after their source. */
const RELEASES = {
  1: {
    migrations: 1,
    tables: 'arcade players sessions games bests rank_blocks plays settings feedback',
    numbered: ['players', 'feedback'],
  },
  2: {
    migrations: 4,
    tables: `arcade players sessions games entries spent_rounds boards bests rank_blocks plays settings feedback
      throttles decks media media_contents deck_media rooms members racers reports moderation_log`,
    numbered: ['players', 'feedback', 'games', 'moderation_log'],
  },
};

export const readFixture = (release, name) =>
  JSON.parse(readFileSync(`test/fixtures/release-${release}/${name}`, 'utf8'));

/** Makes an empty database as a release did, and gives a connection to it. */
export async function createRelease(release, { dataDir, databaseUrl }) {
  const db = databaseUrl
    ? connectToPostgres({ connectionString: databaseUrl }, { patient: true })
    : connectToSqlite(sqliteFile(dataDir));
  const migrations = (await pendingMigrations(db)).slice(0, RELEASES[release].migrations);
  await sql`create table kysely_migration (name varchar(255) primary key, timestamp varchar(255))`.execute(
    db,
  );
  for (const [name, migration] of migrations) {
    await migration.up(db);
    await sql`insert into kysely_migration values (${name}, '2026-12-25')`.execute(db);
  }
  return db;
}

/** The location of a release's pinned arcade, which has not been opened since. */
export async function releasedLocation(release, engine?) {
  const location = await emptyLocation(engine);
  copyFileSync(`test/fixtures/release-${release}/arcade.sqlite`, sqliteFile(location.dataDir));
  if (!location.databaseUrl) return location;
  const source = connectToSqlite(sqliteFile(location.dataDir));
  const target = await createRelease(release, location);
  const { tables, numbered } = RELEASES[release];
  for (const table of tables.split(/\s+/)) {
    const rows = await source.selectFrom(table).selectAll().execute();
    await target.deleteFrom(table).execute();
    if (rows.length) await target.insertInto(table).values(rows).execute();
  }
  for (const table of numbered) await setLastId(target, table, await lastId(source, table));
  await Promise.all([source.destroy(), target.destroy()]);
  return location;
}

/** A reply without the fields and games that have been added since. */
export function asReleased(reply, released) {
  if (!reply || typeof released !== 'object' || !released) return reply;
  if (!Array.isArray(released))
    return Object.fromEntries(
      Object.keys(released).map((key) => [key, asReleased(reply[key], released[key])]),
    );
  const isOfNewGame = (item) =>
    typeof item.game === 'string' && released.every(({ game }) => game !== item.game);
  return reply.filter((item) => !isOfNewGame(item)).map((item, index) => asReleased(item, released[index]));
}

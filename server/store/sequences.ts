// Ids are never used twice, even once their rows are gone.
import { sql } from 'kysely';
import { type Database, engineOf } from './schema.js';

/** Takes `count` ids for rows of a table, rising. */
export async function takeIds(db: Database, table: string, count: number): Promise<number[]> {
  if (engineOf(db) === 'postgres') {
    const next = sql<{ id: number }>`select nextval(pg_get_serial_sequence(${table}, 'id')) as id
      from generate_series(1, ${count}::int)`;
    return (await next.execute(db)).rows.map(({ id }) => id);
  }
  const skip = sql<{ seq: number }>`update sqlite_sequence set seq = seq + cast(${count} as integer)
    where name = ${table} returning seq`;
  const [{ seq }] = (await skip.execute(db)).rows as [{ seq: number }];
  return Array.from({ length: count }, (_, index) => seq - count + 1 + index);
}

/** The highest id that a table has ever given out. */
export async function lastId(db: Database, table: string): Promise<number> {
  const read =
    engineOf(db) === 'postgres'
      ? sql<{
          id: number | null;
        }>`select pg_sequence_last_value(pg_get_serial_sequence(${table}, 'id')) as id`
      : sql<{ id: number }>`select seq as id from sqlite_sequence where name = ${table}`;
  return (await read.execute(db)).rows[0]?.id ?? 0;
}

export async function setLastId(db: Database, table: string, id: number): Promise<void> {
  if (engineOf(db) === 'postgres') {
    if (id) await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${id})`.execute(db);
    return;
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
  await sql`insert into sqlite_sequence values (${table}, cast(${id} as integer))`.execute(db);
}

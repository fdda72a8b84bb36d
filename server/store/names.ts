// Accounts and rooms' members share the table of players, and its one index of names.
import { type RawBuilder, sql } from 'kysely';

/** No nickname has a `#`, so a member's name is never found or missed outside their room. */
export const memberKey = (room: string, key: string): string => `#${room} ${key}`;

/** For a query of `players`. */
export const IS_NOT_A_MEMBER = sql<boolean>`players.name_key not like '#%'`;

/** A condition for taking a name. Left to the index, PostgreSQL would wait for the name's holder, out of the locks' order. */
export const isFreeFor = (id: number, key?: string): RawBuilder<boolean> =>
  sql`not exists (select 1 from players other where other.name_key = ${key} and other.id <> ${id})`;

import { sql } from 'kysely';
import type { Calendar } from '../calendar.js';
import { raiseBests, rankedEntries } from './bests.js';
import { boardOf, placesOf } from './entries.js';
import { lockBoards } from './locks.js';
import { type Database, engineOf, type Progress } from './schema.js';

const ROWS_AT_A_TIME = 2000;

/** Removes a board a part at a time, so that other writes go on in between. Nothing may be entered on it any more. */
export async function removeBoard(db: Database, key: string): Promise<void> {
  async function removePart(transaction: Database): Promise<boolean> {
    await transaction
      .updateTable('boards')
      .set({ revision: sql`revision + 1` })
      .where('key', '=', key)
      .execute();
    // The blocks go first, which leaves the triggers nothing to count.
    await transaction.deleteFrom('rank_blocks').where('board', '=', key).execute();
    const some = transaction
      .selectFrom('bests')
      .select('player_id')
      .where('board', '=', key)
      .limit(ROWS_AT_A_TIME);
    const removal = transaction.deleteFrom('bests').where('board', '=', key).where('player_id', 'in', some);
    if ((await removal.executeTakeFirstOrThrow()).numDeletedRows) return true;
    await transaction.deleteFrom('boards').where('key', '=', key).execute();
    return false;
  }
  while (await (db.isTransaction ? removePart(db) : db.transaction().execute(removePart)));
}

export async function removeExpiredBoards(db: Database, now: number): Promise<void> {
  const expired = await db.selectFrom('boards').select('key').where('expires_at', '<=', now).execute();
  for (const { key } of expired) await removeBoard(db, key);
}

/** Works out the days' and weeks' boards from the entries, unless they already follow the calendar's time zone. */
export async function followCalendar(
  db: Database,
  calendar: Calendar,
  now: number,
  progress: Progress = () => undefined,
): Promise<void> {
  const { timeZone } = calendar;
  const differs = sql<boolean>`coalesce(time_zone, '') <> ${timeZone}`;
  if (!(await db.selectFrom('arcade').select('time_zone').where(differs).executeTakeFirst())) return;
  await db.transaction().execute(async (transaction) => {
    // Of servers that start together, one does the work and the others wait here.
    const claim = transaction.updateTable('arcade').set({ time_zone: timeZone }).where(differs);
    if (!(await claim.executeTakeFirstOrThrow()).numUpdatedRows) return;
    await removeExpiredBoards(transaction, Number.MAX_SAFE_INTEGER);
    const since = calendar.at(now)['previous-week'].startsAt;
    const { total } = await transaction
      .selectFrom('entries')
      .select(sql<number>`count(*)`.as('total'))
      .where('played_at', '>=', since)
      .executeTakeFirstOrThrow();
    let done = 0;
    for await (const games of rankedEntries(transaction, (where) => where('played_at', '>=', since))) {
      const places = games
        .flatMap((game) => placesOf(game, calendar, now))
        .filter(({ expiresAt }) => expiresAt);
      await lockBoards(transaction, places.map(boardOf));
      await raiseBests(transaction, places);
      progress((done += games.length), total);
    }
    if (done < total) progress(total, total);
    if (total && engineOf(db) === 'postgres') await sql`analyze bests`.execute(transaction);
  });
}

import { type RawBuilder, sql } from 'kysely';
import type { Member } from '../../../components/protocol/rooms.js';
import { batched } from '../batched.js';
import { type Database, engineOf, type Review, type Schema } from '../schema.js';

export type Report = Schema['racers'];

export interface RacerRecord extends Member, Omit<Report, 'room' | 'member_id' | 'round'> {
  /** These are of their verified game, and null until it is in. */
  readonly gameId: number | null;
  readonly result: number | null;
  readonly review: Review | null;
  /** JSON: see `entries.ts`. */
  readonly scores: string | null;
}

/** A small part of the half second in which a move should show, and it turns hundreds of commits a second into 25. */
const GATHER_MS = 40;

const latest = (column: string): RawBuilder<number> =>
  sql.raw(`coalesce(excluded.${column}, case when racers.race = excluded.race then racers.${column} end)`);

/** Removes the reports of members who have gone. It waits for no lock, and leaves a locked row to the next call. */
export async function removeStrayRacers(db: Database): Promise<void> {
  const strays = db
    .selectFrom('racers as stray')
    .select('stray.member_id')
    .where(sql<boolean>`not exists (select 1 from members where player_id = stray.member_id)`)
    .$if(engineOf(db) === 'postgres', (query) => query.forUpdate().skipLocked());
  await db.deleteFrom('racers').where('member_id', 'in', strays).execute();
}

/** How the members of each room are getting on in its race. */
export class Racers {
  constructor(private readonly db: Database) {}

  /** A figure that is null stays as it was. */
  readonly report = batched(async (reports: Report[]): Promise<undefined[]> => {
    // One statement may not touch a row twice, and two servers must lock rows in one order.
    const rows = [...new Map(reports.map((report) => [report.member_id, report])).values()];
    await this.db
      .insertInto('racers')
      .values(rows.sort((one, other) => one.member_id - other.member_id))
      .onConflict((conflict) =>
        conflict
          .columns(['room', 'member_id'])
          .doUpdateSet({
            race: sql`excluded.race`,
            round: sql`excluded.round`,
            seen_at: sql`excluded.seen_at`,
            share: latest('share'),
            attempts: latest('attempts'),
            score: latest('score'),
          })
          .where(sql<boolean>`racers.race <= excluded.race`),
      )
      .execute();
    return reports.map(() => undefined);
  }, GATHER_MS);

  /** A report can be on its way while its member is removed. */
  clearStrays(): Promise<void> {
    return removeStrayRacers(this.db);
  }

  /** Each member of a room who has raced, in their latest race. Those who ask together get the same list. */
  readonly of = batched(async (rooms: string[]): Promise<RacerRecord[][]> => {
    const rows = await this.db
      .selectFrom('racers')
      .innerJoin('players', 'players.id', 'member_id')
      .leftJoin('games', 'games.round', 'racers.round')
      .leftJoin('entries', (join) =>
        join.onRef('entries.player_id', '=', 'member_id').onRef('game_id', '=', 'games.id'),
      )
      .select([
        'racers.room',
        'players.id',
        'name',
        'avatar',
        'race',
        'share',
        'attempts',
        'racers.score',
        'seen_at',
      ])
      .select(['games.id as gameId', 'games.score as result', 'review', 'scores'])
      .where('racers.room', 'in', [...new Set(rooms)])
      .execute();
    const byRoom = new Map(rooms.map((room): [string, RacerRecord[]] => [room, []]));
    for (const row of rows) byRoom.get(row.room)?.push(row);
    return rooms.map((room) => byRoom.get(room) ?? []);
  }, GATHER_MS);
}

import { type RawBuilder, sql } from 'kysely';
import type { Member } from '../../../components/protocol/rooms.js';
import { batched } from '../batched.js';
import { type Database, engineOf, type Flag, type Review, type Schema } from '../schema.js';

export type Report = Schema['racers'];

export interface RacerRecord extends Member, Omit<Report, 'room' | 'member_id' | 'round'> {
  /** These are of their verified game, and null until it is in. */
  readonly gameId: number | null;
  readonly result: number | null;
  readonly board: string | null;
  readonly is_whole: Flag | null;
  readonly review: Review | null;
  /** JSON: see `entries.ts`. */
  readonly scores: string | null;
}

/** A small part of the half second in which a move should show, and it turns hundreds of commits a second into 25. */
const GATHER_MS = 40;

const latest = (column: string): RawBuilder<number> =>
  sql.raw(`coalesce(excluded.${column}, racers.${column})`);

const keyOf = ({ room, race }: Pick<Report, 'room' | 'race'>): string => `${room} ${race}`;

/** Removes the reports of members and races that have gone. It waits for no lock, and leaves a locked row to the next call. */
export async function removeStrayRacers(db: Database, room?: string): Promise<void> {
  const strays = db
    .selectFrom('racers as stray')
    .select(['stray.room', 'stray.race', 'stray.member_id'])
    .where((where) => where.and({ 'stray.room': room }))
    .where(
      sql<boolean>`(not exists (select 1 from members where player_id = stray.member_id)
        or not exists (select 1 from races where races.room = stray.room and number = stray.race))`,
    )
    .$if(engineOf(db) === 'postgres', (query) => query.forUpdate().skipLocked());
  await sql`delete from racers where (room, race, member_id) in ${strays}`.execute(db);
}

/** How the members of each room are getting on, or got on, in its races. */
export class Racers {
  constructor(private readonly db: Database) {}

  /** A figure that is null stays as it was. */
  readonly report = batched(async (reports: Report[]): Promise<undefined[]> => {
    // One statement may not touch a row twice, and two servers must lock rows in one order.
    const rows = [
      ...new Map(reports.map((report) => [`${report.race} ${report.member_id}`, report])).values(),
    ];
    await this.db
      .insertInto('racers')
      .values(rows.sort((one, other) => one.member_id - other.member_id || one.race - other.race))
      .onConflict((conflict) =>
        conflict.columns(['room', 'race', 'member_id']).doUpdateSet({
          seen_at: sql`excluded.seen_at`,
          share: latest('share'),
          attempts: latest('attempts'),
          score: latest('score'),
        }),
      )
      .execute();
    return reports.map(() => undefined);
  }, GATHER_MS);

  /** A report can be on its way while its member is removed. */
  clearStrays(): Promise<void> {
    return removeStrayRacers(this.db);
  }

  /** Those who ask together get the same list. */
  readonly of = batched(async (races: Pick<Report, 'room' | 'race'>[]): Promise<RacerRecord[][]> => {
    const wanted = [
      ...new Map(races.map(({ room, race }) => [keyOf({ room, race }), { room, race }])).values(),
    ];
    const rows = await this.db
      .selectFrom('racers')
      .innerJoin('players', 'players.id', 'racers.member_id')
      .leftJoin('games', 'games.round', 'racers.round')
      .leftJoin('entries', (join) =>
        join.onRef('entries.player_id', '=', 'racers.member_id').onRef('entries.game_id', '=', 'games.id'),
      )
      .leftJoin('room_games', 'room_games.game_id', 'games.id')
      .select(['is_whole', 'racers.room', 'racers.race', 'players.id', 'name', 'avatar'])
      .select(['share', 'attempts', 'racers.score', 'seen_at'])
      .select(['games.id as gameId', 'games.score as result', 'games.board', 'review', 'scores'])
      .where((where) =>
        where.or(wanted.map(({ room, race }) => where.and({ 'racers.room': room, 'racers.race': race }))),
      )
      .execute();
    const byRace = new Map(wanted.map((race): [string, RacerRecord[]] => [keyOf(race), []]));
    for (const row of rows) byRace.get(keyOf(row))?.push(row);
    return races.map((race) => byRace.get(keyOf(race)) ?? []);
  }, GATHER_MS);
}

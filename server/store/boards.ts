import { type RawBuilder, sql } from 'kysely';
import { batched } from './batched.js';
import { removeExpiredBoards } from './dated-boards.js';
import { RANK_OF_ENTRY } from './ranks.js';
import { type Database, engineOf } from './schema.js';

/** A place on a board. */
export interface Position {
  readonly sortKey: number;
  readonly gameId: number;
}

export interface Entry extends Position {
  readonly playerId: number;
  /** Rises with every change to the player or to their scores. */
  readonly revision: number;
  readonly name: string;
  readonly avatar: string;
  readonly board: string;
  readonly score: number;
  readonly rank: number;
}

const ENTRY_COLUMNS = [
  'entry.player_id as playerId',
  'entry.board',
  'entry.score',
  'entry.sort_key as sortKey',
  'entry.game_id as gameId',
  'players.revision',
  'players.name',
  'players.avatar',
] as const;

/** A crowd asks for hundreds of ranks a second, and a query costs more than the ranks in it. */
const RANKS_GATHER_MS = 5;

const distinct = <Value>(values: readonly Value[]): Value[] => [...new Set(values)];

/** Reads the boards, by their keys. */
export class Boards {
  constructor(private readonly db: Database) {}

  /** A number that rises whenever one of some boards changes, on any server. */
  readonly revision = batched(async (calls: (readonly string[])[]): Promise<number[]> => {
    const rows = await this.db
      .selectFrom('boards')
      .select(['key', 'revision'])
      .where('key', 'in', distinct(calls.flat()))
      .execute();
    return calls.map((keys) =>
      rows.reduce((sum, row) => sum + (keys.includes(row.key) ? row.revision : 0), 0),
    );
  });

  private readonly scores = batched(async (playerIds: number[]): Promise<Map<string, number>[]> => {
    const rows = await this.db
      .selectFrom('bests')
      .select(['player_id', 'board', 'score'])
      .where('player_id', 'in', playerIds)
      .execute();
    const scores = new Map(playerIds.map((id) => [id, new Map<string, number>()]));
    for (const { player_id, board, score } of rows) scores.get(player_id)?.set(board, score);
    return playerIds.map((id) => scores.get(id) as Map<string, number>);
  });

  private readonly entries = batched(
    (calls: { playerId: number; board: string }[]) =>
      this.withRanks(async (db) => {
        const found: Entry[] = [];
        for (const board of distinct(calls.map((call) => call.board))) {
          const playerIds = calls.filter((call) => call.board === board).map(({ playerId }) => playerId);
          const entries = db
            .selectFrom('bests as entry')
            .innerJoin('players', 'players.id', 'entry.player_id')
            .select([...ENTRY_COLUMNS, RANK_OF_ENTRY.as('rank')])
            .where('entry.player_id', 'in', playerIds)
            .where('entry.board', '=', board);
          found.push(...(await entries.execute()));
        }
        return calls.map((call) =>
          found.find((row) => row.playerId === call.playerId && row.board === call.board),
        );
      }),
    RANKS_GATHER_MS,
  );

  async total(board: string): Promise<number> {
    const { total } = await this.db
      .selectFrom('rank_blocks')
      .select(sql<number>`coalesce(sum(size), 0)`.as('total'))
      .where('board', '=', board)
      .executeTakeFirstOrThrow();
    return total;
  }

  async page(board: string, limit: number, after?: Position): Promise<Entry[]> {
    const page = this.db
      .selectFrom('bests')
      .selectAll()
      .where('board', '=', board)
      .$if(Boolean(after), (query) =>
        query.where(sql<boolean>`(sort_key, game_id) > (${after?.sortKey}, ${after?.gameId})`),
      )
      .orderBy('sort_key')
      .orderBy('game_id')
      .limit(limit);
    // One statement, so that the first row's rank and the rows are of the same instant.
    const firstRank = sql<number>`case when row_number() over (order by entry.sort_key, entry.game_id) = 1 then ${RANK_OF_ENTRY} end`;
    const read = (db: Database, rank: RawBuilder<number>): Promise<Entry[]> =>
      db
        .selectFrom(page.as('entry'))
        .innerJoin('players', 'players.id', 'entry.player_id')
        .select([...ENTRY_COLUMNS, rank.as('rank')])
        .orderBy('entry.sort_key')
        .orderBy('entry.game_id')
        .execute();
    const rows = await (after ? this.withRanks((db) => read(db, firstRank)) : read(this.db, sql.lit(1)));
    const top = rows[0]?.rank ?? 0;
    return rows.map((row, index) => ({ ...row, rank: top + index }));
  }

  /** A player's entry on a board, ranked. */
  entryOf(playerId: number, board: string): Promise<Entry | undefined> {
    return this.entries({ playerId, board });
  }

  /** A player's scores on some boards, by id. `keyOf` gives each one's key, where that is not its id. */
  async bestsOf(
    playerId: number,
    ids: readonly string[],
    keyOf = (id: string): string => id,
  ): Promise<Record<string, number>> {
    const scores = await this.scores(playerId);
    const bests: Record<string, number> = {};
    for (const id of ids) {
      const score = scores.get(keyOf(id));
      if (score !== undefined) bests[id] = score;
    }
    return bests;
  }

  clearExpired(now: number): Promise<void> {
    return removeExpiredBoards(this.db, now);
  }

  /** Runs a query that has a rank in it. On PostgreSQL only a transaction has the settings that keep it quick. */
  private withRanks<Result>(read: (db: Database) => Promise<Result>): Promise<Result> {
    return engineOf(this.db) === 'postgres' ? this.db.transaction().execute(read) : read(this.db);
  }
}

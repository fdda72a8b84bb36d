import { sql } from 'kysely';
import { batched } from './batched.js';
import { RANK_OF_ENTRY } from './ranks.js';
import type { Database, Engine } from './schema.js';

/** A place on a board. */
export interface Position {
  readonly sortKey: number;
  readonly gameId: number;
}

export interface Entry extends Position {
  readonly playerId: number;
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
  'players.name',
  'players.avatar',
] as const;

/** Reads the boards. */
export class Boards {
  constructor(
    private readonly db: Database,
    private readonly engine: Engine,
  ) {}

  /** A number that changes whenever a board does or a session ends, on any server. */
  readonly revision = batched<void, number>(async (calls) => {
    const { revision } = await this.db.selectFrom('arcade').select('revision').executeTakeFirstOrThrow();
    return calls.map(() => revision);
  });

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
    const rows = await this.withRanks((db) =>
      db
        .selectFrom(page.as('entry'))
        .innerJoin('players', 'players.id', 'entry.player_id')
        .select([...ENTRY_COLUMNS, firstRank.as('rank')])
        .orderBy('entry.sort_key')
        .orderBy('entry.game_id')
        .execute(),
    );
    const top = rows[0]?.rank ?? 0;
    return rows.map((row, index) => ({ ...row, rank: top + index }));
  }

  /** A player's entries on some boards, ranked. */
  entriesOf(playerId: number, boards: readonly string[]): Promise<Entry[]> {
    return this.withRanks((db) =>
      db
        .selectFrom('bests as entry')
        .innerJoin('players', 'players.id', 'entry.player_id')
        .select([...ENTRY_COLUMNS, RANK_OF_ENTRY.as('rank')])
        .where('entry.player_id', '=', playerId)
        .where('entry.board', 'in', boards)
        .execute(),
    );
  }

  /** A player's scores on some boards. */
  async bestsOf(playerId: number, boards: readonly string[]): Promise<Record<string, number>> {
    return (await this.bests([playerId], boards)).get(playerId) ?? {};
  }

  /** Each player's scores on some boards. */
  async bests(
    playerIds: readonly number[],
    boards: readonly string[],
  ): Promise<Map<number, Record<string, number>>> {
    const bests = new Map<number, Record<string, number>>(playerIds.map((id) => [id, {}]));
    if (!playerIds.length) return bests;
    const rows = await this.db
      .selectFrom('bests')
      .select(['player_id', 'board', 'score'])
      .where('player_id', 'in', playerIds)
      .execute();
    for (const { player_id, board, score } of rows) {
      const own = bests.get(player_id);
      if (own && boards.includes(board)) own[board] = score;
    }
    return bests;
  }

  /** Runs a query that has a rank in it. On PostgreSQL only a transaction has the settings that keep it quick. */
  private withRanks<Result>(read: (db: Database) => Promise<Result>): Promise<Result> {
    return this.engine === 'postgres' ? this.db.transaction().execute(read) : read(this.db);
  }
}

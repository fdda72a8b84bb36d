import { type SelectQueryBuilder, sql } from 'kysely';
import { batched } from './batched.js';
import { countPlay } from './plays.js';
import { findSaved, type NewGame, type SavedGame, saveGames } from './save-games.js';
import type { Database, Schema } from './schema.js';

export interface Score {
  readonly board: string;
  readonly score: number;
  readonly playedAt: number;
}

export interface GameRecord extends Score {
  readonly id: number;
  readonly name: string;
  readonly avatar: string;
  readonly details: string;
  readonly recording: string;
}

export interface Tally {
  readonly played: number;
  /** The games that earned an entry, and the sum of their scores. */
  readonly entered: number;
  readonly sum: number;
}

const RECORDS_AT_A_TIME = 20;
const SCORE_COLUMNS = ['board', 'score', 'played_at as playedAt'] as const;

export class Games {
  constructor(private readonly db: Database) {}

  /** Resolves once the game is on disk. Games that arrive together share one commit. */
  readonly save = batched((games: NewGame[]) => saveGames(this.db, games));

  async findByRound(round: string): Promise<SavedGame | undefined> {
    return (await findSaved(this.db, [round]))[0];
  }

  countPlay(playerId: number, game: string): Promise<void> {
    return countPlay(this.db, playerId, game);
  }

  find(id: number): Promise<GameRecord | undefined> {
    return this.records().where('games.id', '=', id).executeTakeFirst();
  }

  /** Oldest first, and a few at a time: together they may not fit in memory. */
  async *allOf(playerId: number): AsyncGenerator<GameRecord> {
    const own = this.records().where('player_id', '=', playerId).orderBy('games.id').limit(RECORDS_AT_A_TIME);
    let records = await own.execute();
    while (records.length) {
      yield* records;
      records = await own.where('games.id', '>', records.at(-1)?.id ?? 0).execute();
    }
  }

  async tally(playerId: number, game: string): Promise<Tally> {
    const own = { player_id: playerId, game };
    const plays = this.db
      .selectFrom('plays')
      .select('count')
      .where((where) => where.and(own));
    return this.db
      .selectFrom('games')
      .select([
        sql<number>`coalesce(${plays}, 0)`.as('played'),
        sql<number>`count(*)`.as('entered'),
        sql<number>`coalesce(sum(score), 0)`.as('sum'),
      ])
      .where((where) => where.and(own))
      .where('rank', 'is not', null)
      .executeTakeFirstOrThrow();
  }

  /** The latest first. */
  recent(playerId: number, game: string, limit: number): Promise<(Score & { details: string })[]> {
    return this.db
      .selectFrom('games')
      .select([...SCORE_COLUMNS, 'details'])
      .where((where) => where.and({ player_id: playerId, game }))
      .where((where) => where.or([where('rank', 'is not', null), where('score', '=', 0)]))
      .orderBy('id', 'desc')
      .limit(limit)
      .execute();
  }

  private records(): SelectQueryBuilder<Schema, 'games' | 'players', GameRecord> {
    return this.db
      .selectFrom('games')
      .innerJoin('players', 'players.id', 'games.player_id')
      .select(['games.id', 'name', 'avatar', ...SCORE_COLUMNS, 'details', 'recording']);
  }
}

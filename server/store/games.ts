import { type SelectQueryBuilder, sql } from 'kysely';
import type { Calendar } from '../calendar.js';
import type { HoldReason } from '../../components/protocol/arcade.js';
import { batched } from './batched.js';
import { gamesWithEntries, IS_RANKED } from './entries.js';
import { change, GAMES, type GameState } from './moderation/changes.js';
import { countPlay } from './plays.js';
import { findSaved, type NewGame, type SavedGame, saveGames } from './save-games.js';
import type { Database, Flag, Progress, Review, Schema } from './schema.js';
import { lastId } from './sequences.js';

export interface Result {
  readonly board: string;
  readonly score: number;
  readonly playedAt: number;
}

export interface GameRecord extends Result {
  readonly id: number;
  readonly playerId: number;
  readonly isBanned: Flag;
  readonly room: string | null;
  readonly review: Review | null;
  readonly name: string;
  readonly avatar: string;
  readonly details: string;
  readonly recording: string;
}

export interface Tally {
  readonly played: number;
  /** Those of them that are held or void. */
  readonly unranked: number;
  /** The games that earned an entry, and the sum of their scores. */
  readonly entered: number;
  readonly sum: number;
}

/** A recording may be a megabyte, and a download holds these for as long as its reader takes. */
const DOWNLOADED_AT_A_TIME = 4;
const RECORDS_AT_A_TIME = 20;
const RESULT_COLUMNS = ['board', 'score', 'entries.played_at as playedAt'] as const;
const IS_ENTERED = sql<boolean>`entries.scores <> '[]'`;

const isUnreviewed = (review: Review | null): boolean => review === null || review === 'top';

export class Games {
  constructor(
    private readonly db: Database,
    private readonly calendar: Calendar,
  ) {}

  /** Resolves once the game is on disk. Games that arrive together share one commit. */
  readonly save = batched((games: NewGame[]) => saveGames(this.db, games, this.calendar));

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
    const own = this.records()
      .where('entries.player_id', '=', playerId)
      .orderBy('entries.game_id')
      .limit(DOWNLOADED_AT_A_TIME);
    let records = await own.execute();
    while (records.length) {
      yield* records;
      records = await own.where('entries.game_id', '>', records.at(-1)?.id ?? 0).execute();
    }
  }

  /** The arcade's games that are ranked with no moderator's say. */
  async *unreviewed(progress: Progress): AsyncGenerator<GameRecord> {
    const last = await lastId(this.db, 'games');
    const all = this.records().where('games.id', '<=', last).orderBy('games.id').limit(RECORDS_AT_A_TIME);
    let records = await all.execute();
    while (records.length) {
      yield* records.filter(({ room, review }) => !room && isUnreviewed(review));
      const done = records.at(-1)?.id ?? 0;
      records = await all.where('games.id', '>', done).execute();
      progress(records.length ? done : last, last);
    }
  }

  /** Takes games off the boards, by id, unless a moderator has ruled on them. Gives how many. */
  async hold(reasons: ReadonlyMap<number, HoldReason>, now: number): Promise<number> {
    const changes = await this.review([...reasons.keys()], now, (id, { review }) =>
      isUnreviewed(review) ? { review: 'held', reason: reasons.get(id) } : {},
    );
    return changes.length;
  }

  /** Changes games' reviews as `decide` says, with no entry in the moderators' log. Gives the ids of those it changed. */
  review(
    ids: readonly number[],
    now: number,
    decide: (id: number, state: GameState) => Partial<GameState>,
  ): Promise<number[]> {
    return this.db.transaction().execute(async (db) => {
      const changes = await change(db, GAMES, ids, ({ id, before }) => decide(id, before), {
        calendar: this.calendar,
        now,
      });
      return changes.map(({ id }) => id);
    });
  }

  async clearSpentBefore(time: number): Promise<void> {
    await this.db.deleteFrom('spent_rounds').where('played_at', '<', time).execute();
  }

  async tally(playerId: number, game: string): Promise<Tally> {
    const plays = this.db
      .selectFrom('plays')
      .select('count')
      .where((where) => where.and({ player_id: playerId, game }));
    const unranked = gamesWithEntries(this.db)
      .select(sql`count(*)`.as('count'))
      .where('games.player_id', '=', playerId)
      .where('game', '=', game)
      .where((where) => where.not(IS_RANKED));
    return this.counting(playerId, game)
      .select([
        sql<number>`${unranked}`.as('unranked'),
        sql<number>`coalesce(${plays}, 0)`.as('played'),
        sql<number>`count(*)`.as('entered'),
        sql<number>`coalesce(sum(score), 0)`.as('sum'),
      ])
      .where(IS_ENTERED)
      .executeTakeFirstOrThrow();
  }

  /** The latest first. */
  recent(playerId: number, game: string, limit: number): Promise<(Result & { details: string })[]> {
    return this.counting(playerId, game)
      .select([...RESULT_COLUMNS, 'details'])
      .where((where) => where.or([IS_ENTERED, where('score', '=', 0)]))
      .orderBy('id', 'desc')
      .limit(limit)
      .execute();
  }

  /** A player's games, but for those that are held or void. */
  private counting(playerId: number, game: string): SelectQueryBuilder<Schema, 'games' | 'entries', object> {
    return gamesWithEntries(this.db)
      .where('games.player_id', '=', playerId)
      .where('game', '=', game)
      .where(IS_RANKED);
  }

  private records(): SelectQueryBuilder<Schema, 'games' | 'entries' | 'players', GameRecord> {
    return gamesWithEntries(this.db)
      .innerJoin('players', 'players.id', 'games.player_id')
      .select([
        'games.id',
        'players.id as playerId',
        'name',
        'avatar',
        'is_banned as isBanned',
        'room',
        'review',
      ])
      .select([...RESULT_COLUMNS, 'details', 'recording']);
  }
}

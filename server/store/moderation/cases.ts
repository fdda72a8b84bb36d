import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import type { Case, CaseGame, Cases as CaseLists } from '../../../components/protocol/moderation.js';
import { gamesWithEntries } from '../entries.js';
import { IS_NOT_A_MEMBER } from '../names.js';
import type { Database, Review, Schema } from '../schema.js';
import { FILTER } from './reports.js';

/** Whom a case is about, and which of their games. */
export interface Subject {
  readonly playerId: number;
  readonly gameId: number | null;
}

interface Page {
  readonly limit: number;
  /** The last id of the page before. */
  readonly after: number;
}

const stateOf = (review: Review | null): CaseGame['state'] =>
  review === 'held' || review === 'voided' ? review : 'ranked';

/** Reads what moderators look at. Rooms have their owners for that. */
export class Cases {
  constructor(private readonly db: Database) {}

  /** Oldest first. */
  inReview(review: 'held' | 'top', { limit, after }: Page): Promise<Subject[]> {
    return this.queue(review)
      .select(['player_id as playerId', 'game_id as gameId'])
      .where('game_id', '>', after)
      .orderBy('game_id')
      .limit(limit)
      .execute();
  }

  /** In order of the players' ids. */
  reported({ limit, after }: Page): Promise<Subject[]> {
    const latest = sql`select max(game_id) from entries where entries.player_id = reports.player_id`;
    return this.db
      .selectFrom('reports')
      .select(['player_id as playerId', sql<number | null>`coalesce(max(game_id), (${latest}))`.as('gameId')])
      .where('is_open', '=', 1)
      .where('player_id', '>', after)
      .groupBy('player_id')
      .orderBy('player_id')
      .limit(limit)
      .execute();
  }

  /** The latest first. */
  gamesOf(playerId: number, { limit, after }: Page): Promise<Subject[]> {
    return this.db
      .selectFrom('entries')
      .select(['player_id as playerId', 'game_id as gameId'])
      .where('player_id', '=', playerId)
      .$if(after > 0, (query) => query.where('game_id', '<', after))
      .orderBy('game_id', 'desc')
      .limit(limit)
      .execute();
  }

  waiting(): Promise<CaseLists['waiting']> {
    const count = (review: Review): Expression<unknown> =>
      this.queue(review).select(sql`count(*)`.as('count'));
    return this.db
      .selectNoFrom([
        sql<number>`${count('held')}`.as('held'),
        sql<number>`(select count(distinct player_id) from reports where is_open = 1)`.as('names'),
        sql<number>`${count('top')}`.as('top'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** Leaves out players who have gone. */
  async describe(subjects: readonly Subject[]): Promise<Case[]> {
    if (!subjects.length) return [];
    const players = await this.players(subjects.map(({ playerId }) => playerId));
    const games = await this.games(subjects.map(({ gameId }) => gameId ?? 0));
    return subjects.flatMap(({ playerId, gameId }) => {
      const player = players.get(playerId);
      return player ? [{ ...player, game: games.get(gameId) ?? null }] : [];
    });
  }

  /** A player who is kept off the boards has been dealt with. */
  private queue(review: Review): SelectQueryBuilder<Schema, 'entries', object> {
    return this.db
      .selectFrom('entries')
      .where('review', '=', review)
      .where('room', 'is', null)
      .where(sql<boolean>`(select is_banned from players where id = entries.player_id) = 0`);
  }

  private async players(ids: readonly number[]): Promise<Map<number, Omit<Case, 'game'>>> {
    const open = sql`select count(*) from reports where player_id = players.id and is_open = 1`;
    const rows = await this.db
      .selectFrom('players')
      .select(['id as playerId', 'name', 'avatar', 'is_banned'])
      .select(sql<number>`(${open} and reporter_id <> ${FILTER})`.as('reports'))
      .select(sql<number>`(${open} and reporter_id = ${FILTER})`.as('flags'))
      .where('id', 'in', ids)
      .where(IS_NOT_A_MEMBER)
      .execute();
    return new Map(
      rows.map(({ is_banned, flags, ...player }) => [
        player.playerId,
        { ...player, isBanned: is_banned === 1, isFlagged: flags > 0 },
      ]),
    );
  }

  private async games(ids: readonly number[]): Promise<Map<number | null, CaseGame>> {
    const rows = await gamesWithEntries(this.db)
      .select(['id', 'game', 'board', 'score', 'entries.played_at as playedAt', 'review', 'reason'])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map(({ review, ...game }) => [game.id, { ...game, state: stateOf(review) }]));
  }
}

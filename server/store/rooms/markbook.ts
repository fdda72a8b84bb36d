import { type Selectable, sql } from 'kysely';
import { batched } from '../batched.js';
import { boardKey } from '../entries.js';
import { lockPlayers } from '../locks.js';
import type { Database, Schema } from '../schema.js';
import type { ActivityRecord } from './activities.js';
import { scopeOf } from './contents.js';

export interface Cell extends Selectable<Schema['attainments']> {
  readonly score: number | null;
}

export interface WordTallies {
  /** How many members have answered anything. */
  readonly answered: number;
  /** How many members have been asked each entry. */
  readonly asked: readonly { readonly entry_id: number; readonly members: number }[];
  readonly unknown: readonly { readonly entry_id: number; readonly member_id: number }[];
}

type Start = Pick<Cell, 'member_id' | 'activity'>;

/** Reads what `count-games.ts` keeps up. */
export class Markbook {
  constructor(private readonly db: Database) {}

  /** A class starts together, and shares one commit. Only a member's first round of an activity writes anything. */
  readonly noteStart = batched(async (starts: Start[]): Promise<undefined[]> => {
    const noted = await this.db
      .selectFrom('attainments')
      .select(['member_id', 'activity'])
      .where((where) => where.or(starts.map((start) => where.and(start))))
      .execute();
    const fresh = starts.filter(
      (start) =>
        !noted.some(
          ({ member_id, activity }) => member_id === start.member_id && activity === start.activity,
        ),
    );
    if (fresh.length) {
      await this.db.transaction().execute(async (db) => {
        const present = await lockPlayers(
          db,
          fresh.map(({ member_id }) => member_id),
        );
        const rows = fresh.filter(({ member_id }) => present.some(({ id }) => id === member_id));
        if (rows.length)
          await db
            .insertInto('attainments')
            .values(rows)
            .onConflict((conflict) => conflict.doNothing())
            .execute();
      });
    }
    return starts.map(() => undefined);
  });

  /** The cells that have been started of some of a room's activities, for all its members or for one. */
  async cells(room: string, activities: readonly ActivityRecord[], memberId?: number): Promise<Cell[]> {
    if (!activities.length) return [];
    const activityByBoard = new Map(
      activities.map((each) => [boardKey(each.board, undefined, scopeOf(each)), each.id]),
    );
    const [cells, bests] = await Promise.all([
      this.db
        .selectFrom('members')
        .innerJoin('attainments', 'member_id', 'player_id')
        .selectAll('attainments')
        .where((where) => where.and({ room, player_id: memberId }))
        .where('activity', 'in', [...activityByBoard.values()])
        .execute(),
      this.db
        .selectFrom('bests')
        .select(['player_id', 'board', 'score'])
        .where('board', 'in', [...activityByBoard.keys()])
        .where((where) => where.and({ player_id: memberId }))
        .execute(),
    ]);
    const scores = new Map(
      bests.map((best) => [`${best.player_id} ${activityByBoard.get(best.board)}`, best.score]),
    );
    return cells.map((cell) => ({
      ...cell,
      score: scores.get(`${cell.member_id} ${cell.activity}`) ?? null,
    }));
  }

  async words(room: string, deckId: string): Promise<WordTallies> {
    const words = this.db
      .selectFrom('members')
      .innerJoin('member_words', 'member_id', 'player_id')
      .where('room', '=', room)
      .where('deck_id', '=', deckId);
    const [{ answered }, asked, unknown] = await Promise.all([
      words.select(sql<number>`count(distinct member_id)`.as('answered')).executeTakeFirstOrThrow(),
      words
        .select(['entry_id', sql<number>`count(*)`.as('members')])
        .groupBy('entry_id')
        .execute(),
      words.select(['entry_id', 'member_id']).where('is_known', '=', 0).orderBy('member_id').execute(),
    ]);
    return { answered, asked, unknown };
  }
}

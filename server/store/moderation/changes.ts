// What a moderator does is a list of changes, each with its before and after. Undoing them is making them backwards.
import { sql } from 'kysely';
import type { Calendar } from '../../calendar.js';
import type { HoldReason } from '../../../components/protocol/arcade.js';
import { deriveBests } from '../bests.js';
import { gamesWithEntries } from '../entries.js';
import { lockPlayers } from '../locks.js';
import { IS_NOT_A_MEMBER, isFreeFor } from '../names.js';
import type { Database, Flag, Review } from '../schema.js';

export interface GameState {
  readonly review: Review | null;
  readonly reason: HoldReason | null;
}

export interface PlayerState {
  readonly name: string;
  readonly key: string;
  readonly isBanned: Flag;
  /** Whose reports are waiting. */
  readonly reporters: readonly number[];
}

export interface Subject<State> {
  /** Of the game or the player. */
  readonly id: number;
  readonly playerId: number;
  /** The player's, at the time. */
  readonly name: string;
  readonly before: State;
}

/** `after` has only the parts that change. */
export interface Change<State> extends Subject<State> {
  readonly after: Partial<State>;
}

/** Games or players, as things that can be changed. */
export interface Kind<State> {
  /** Reads those that exist, and locks their players. */
  lock(transaction: Database, ids: readonly number[]): Promise<Subject<State>[]>;
  /** False if the change cannot be made. */
  write(transaction: Database, change: Change<State>): Promise<boolean>;
}

export const GAMES: Kind<GameState> = {
  async lock(db, ids) {
    const games = gamesWithEntries(db)
      .innerJoin('players', 'players.id', 'games.player_id')
      .select(['games.id', 'games.player_id as playerId', 'name', 'review', 'reason'])
      .where('games.id', 'in', ids)
      .orderBy('games.id');
    await lockPlayers(
      db,
      (await games.execute()).map(({ playerId }) => playerId),
    );
    return (await games.execute()).map(({ review, reason, ...game }) => ({
      ...game,
      before: { review, reason },
    }));
  },

  async write(db, { id, playerId, after }) {
    await db
      .updateTable('entries')
      .set(after)
      .where('player_id', '=', playerId)
      .where('game_id', '=', id)
      .execute();
    return true;
  },
};

export const PLAYERS: Kind<PlayerState> = {
  async lock(db, ids) {
    await lockPlayers(db, ids);
    const players = await db
      .selectFrom('players')
      .select(['id', 'name', 'name_key as key', 'is_banned as isBanned'])
      .where('id', 'in', ids)
      .where(IS_NOT_A_MEMBER)
      .orderBy('id')
      .execute();
    const reports = await db
      .selectFrom('reports')
      .select(['player_id', 'reporter_id'])
      .where('player_id', 'in', ids)
      .where('is_open', '=', 1)
      .orderBy('reporter_id')
      .execute();
    return players.map(({ id, ...state }) => {
      const reporters = reports.filter((row) => row.player_id === id).map((row) => row.reporter_id);
      return { id, playerId: id, name: state.name, before: { ...state, reporters } };
    });
  },

  async write(db, { id, before, after }) {
    const { name, key, isBanned, reporters } = { ...before, ...after };
    const { numUpdatedRows } = await db
      .updateTable('players')
      .set({ name, name_key: key, is_banned: isBanned })
      .where('id', '=', id)
      .where(isFreeFor(id, key))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows && after.reporters) {
      const isOpen = reporters.length
        ? sql<Flag>`case when reporter_id in (${sql.join(reporters)}) then 1 else 0 end`
        : 0;
      await db.updateTable('reports').set({ is_open: isOpen }).where('player_id', '=', id).execute();
    }
    return numUpdatedRows > 0;
  },
};

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

const partsOf = <State>(state: Partial<State>, keep: (part: keyof State) => boolean): Partial<State> =>
  Object.fromEntries(Object.entries(state).filter(([part]) => keep(part as keyof State))) as Partial<State>;

/** What takes a change back, leaving alone whatever has been changed again since. */
export function reversed<State>({ before, after }: Change<State>, current: State): Partial<State> {
  return partsOf<State>(before, (part) => part in after && isSame(after[part], current[part]));
}

/** Whether some part of a change has since become something else again, so that it cannot be taken back. */
export function isOvertaken<State>({ before, after }: Change<State>, current: State): boolean {
  const parts = Object.keys(after) as (keyof State)[];
  return parts.some((part) => !isSame(after[part], current[part]) && !isSame(before[part], current[part]));
}

/** Changes games or players as `decide` says, and brings the boards into line. Gives the changes that were made. */
export async function change<State>(
  transaction: Database,
  kind: Kind<State>,
  ids: readonly number[],
  decide: (subject: Subject<State>) => Partial<State>,
  { calendar, now }: { readonly calendar: Calendar; readonly now: number },
): Promise<Change<State>[]> {
  const made: Change<State>[] = [];
  for (const subject of ids.length ? await kind.lock(transaction, ids) : []) {
    const wanted = decide(subject);
    const after = partsOf(wanted, (part) => !isSame(wanted[part], subject.before[part]));
    if (Object.keys(after).length && (await kind.write(transaction, { ...subject, after })))
      made.push({ ...subject, after });
  }
  await deriveBests(transaction, [...new Set(made.map(({ playerId }) => playerId))], calendar, now);
  return made;
}

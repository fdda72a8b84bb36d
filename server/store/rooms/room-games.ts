import type { Selectable } from 'kysely';
import type { HostedGame } from '../../../components/protocol/rooms.js';
import { lockPlayers } from '../locks.js';
import type { Database, Schema } from '../schema.js';
import type { ActivityKey } from './activities.js';
import { countEarned, type GameWords } from './count-games.js';

export type RoomGameRecord = Selectable<Schema['room_games']>;

interface Recorded {
  readonly memberId: number;
  readonly deckRevision: number | null;
  readonly recording: string;
}

const RECORDINGS_AT_A_TIME = 4;

/** A room's games, the latest first. */
export class RoomGames {
  constructor(private readonly db: Database) {}

  find(room: string, id: number): Promise<RoomGameRecord | undefined> {
    return this.db
      .selectFrom('room_games')
      .selectAll()
      .where((where) => where.and({ room, game_id: id }))
      .executeTakeFirst();
  }

  /** An activity's games, or the held ones of all. */
  async list(
    room: string,
    which: number | 'held',
    { limit, before }: { readonly limit: number; readonly before?: number },
  ): Promise<HostedGame[]> {
    const games = this.db
      .selectFrom('room_games')
      .innerJoin('entries', (join) =>
        join.onRef('entries.player_id', '=', 'member_id').onRef('entries.game_id', '=', 'room_games.game_id'),
      )
      .innerJoin('games', 'games.id', 'room_games.game_id')
      .innerJoin('players', 'players.id', 'member_id')
      .select(['games.id', 'activity', 'member_id', 'name', 'avatar', 'score', 'mark', 'is_quit'])
      .select(['review', 'reason', 'entries.played_at as playedAt'])
      .where('room_games.room', '=', room)
      .limit(limit);
    const rows = await (
      which === 'held'
        ? games.where('review', '=', 'held').orderBy('entries.game_id', 'desc')
        : games
            .where('activity', '=', which)
            .where('room_games.game_id', '<', before ?? Number.MAX_SAFE_INTEGER)
            .orderBy('room_games.game_id', 'desc')
    ).execute();
    return rows.map(({ member_id, name, avatar, is_quit, review, reason, ...game }) => ({
      ...game,
      member: { id: member_id, name, avatar },
      isQuit: is_quit === 1,
      held: review === 'held' ? reason : null,
    }));
  }

  /** Counts the mark and the words of a game that was held. */
  countReleased({ game_id, member_id, activity, is_quit, mark, held_words }: RoomGameRecord): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await lockPlayers(db, [member_id]);
      const game = db.updateTable('room_games').set({ held_words: null }).where('game_id', '=', game_id);
      if (!(await game.executeTakeFirstOrThrow()).numUpdatedRows) return;
      await countEarned(db, {
        id: game_id,
        memberId: member_id,
        activity,
        isQuit: is_quit === 1,
        mark: mark ?? undefined,
        words: held_words === null ? undefined : (JSON.parse(held_words) as GameWords),
      });
    });
  }

  /** A few at a time: together they may not fit in memory. */
  async *recordings({ room, id }: ActivityKey): AsyncGenerator<Recorded> {
    const all = this.db
      .selectFrom('room_games')
      .innerJoin('games', 'games.id', 'game_id')
      .select(['id', 'member_id as memberId', 'deck_revision as deckRevision', 'recording'])
      .where((where) => where.and({ room, activity: id }))
      .orderBy('game_id', 'desc')
      .limit(RECORDINGS_AT_A_TIME);
    let games = await all.execute();
    while (games.length) {
      yield* games;
      games = await all.where('game_id', '<', games.at(-1)?.id ?? 0).execute();
    }
  }
}

import type { HostedGame } from '../../../components/protocol/rooms.js';
import { gamesWithEntries } from '../entries.js';
import type { Database } from '../schema.js';

const RECORDINGS_AT_A_TIME = 4;

/** A room's games, the latest first. */
export class RoomGames {
  constructor(private readonly db: Database) {}

  async list(
    room: string,
    {
      limit,
      before,
      onlyHeld,
    }: { readonly limit: number; readonly before?: number; readonly onlyHeld?: true },
  ): Promise<HostedGame[]> {
    const rows = await gamesWithEntries(this.db)
      .innerJoin('players', 'players.id', 'games.player_id')
      .select(['games.id', 'players.id as memberId', 'name', 'avatar', 'score', 'review', 'reason'])
      .select('entries.played_at as playedAt')
      .where('room', '=', room)
      .where('game_id', '<', before ?? Number.MAX_SAFE_INTEGER)
      .$if(Boolean(onlyHeld), (query) => query.where('review', '=', 'held'))
      .orderBy('game_id', 'desc')
      .limit(limit)
      .execute();
    return rows.map(({ memberId, name, avatar, review, reason, ...game }) => ({
      ...game,
      member: { id: memberId, name, avatar },
      held: review === 'held' ? reason : null,
    }));
  }

  /** A few at a time: together they may not fit in memory. */
  async *recordings(room: string): AsyncGenerator<{ readonly memberId: number; readonly recording: string }> {
    const all = gamesWithEntries(this.db)
      .select(['id', 'games.player_id as memberId', 'recording'])
      .where('room', '=', room)
      .orderBy('game_id', 'desc')
      .limit(RECORDINGS_AT_A_TIME);
    let games = await all.execute();
    while (games.length) {
      yield* games;
      games = await all.where('game_id', '<', games.at(-1)?.id ?? 0).execute();
    }
  }
}

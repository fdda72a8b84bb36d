import { ArcadeError } from '../../client/request.js';
import type { RoomApi } from '../../client/room-api.js';
import type { Receipt, Submission } from '../../protocol/arcade.js';
import { ROUND_LIFETIME_MS } from '../../rules/round.js';
import type { KnownMembers } from './known-members.js';

/** A finished game carries its member's token, so that it is theirs whoever has the screen when it is sent. */
export interface MemberGame extends Submission {
  readonly memberId: number;
  readonly token: string;
  /** Release 2 kept none. */
  readonly activity?: number;
  readonly finishedAt?: number;
}

/** The activity of a game or a round that was stored. With none, it is from when a room had only one. */
export const activityOf = ({ activity = 1 }: { readonly activity?: number }): number => activity;

/** Sends a game with its member's latest token. If that has been ended, the game waits for them to enter a new pass. */
export async function sendGame(api: RoomApi, members: KnownMembers, game: MemberGame): Promise<Receipt> {
  try {
    return await api.as(members.withId(game.memberId)?.token ?? game.token).submit(game);
  } catch (error) {
    const { code, message } = error as ArcadeError;
    const canCount = Date.now() - (game.finishedAt ?? 0) < ROUND_LIFETIME_MS;
    // The outbox keeps a game that is refused so, until it is flushed.
    throw code === 'not-a-member' && canCount ? new ArcadeError('wrong-player', message) : error;
  }
}

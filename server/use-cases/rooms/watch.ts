// What those who read a room may see of its boards and its games.
import type { Recording } from '../../../components/rules/game.js';
import type { StoredGame } from '../../../components/protocol/arcade.js';
import { Refusal } from '../../refusal.js';
import { isRanked } from '../../store/entries.js';
import type { GameRecord } from '../../store/games.js';
import { scopeOf } from '../../store/rooms/contents.js';
import type { RoomGameRecord } from '../../store/rooms/room-games.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { deckAt } from '../decks/revisions.js';
import { asStoredGame } from '../scores.js';
import type { Services } from '../services.js';
import { findActivity } from './activities.js';
import { isTakenDown, raceOf } from './state.js';

interface RoomGame {
  readonly game: GameRecord;
  readonly inRoom: RoomGameRecord;
}

/** Who is reading a room's board, race or games. */
export interface Viewer {
  readonly isOwner: boolean;
  readonly memberId?: number;
}

const noSuchGame = (): Refusal => new Refusal('not-found', { cause: 'recording' });

export const seesRanks = (room: RoomRecord, { isOwner }: Viewer): boolean =>
  isOwner || !room.hides_leaderboard;

/** An activity's main board, and the scope of all of its boards, for whoever may see them. */
export async function findBoards(
  services: Services,
  room: RoomRecord,
  viewer: Viewer,
  activityId?: number,
): Promise<{ board: string; scope: string }> {
  if (!seesRanks(room, viewer)) throw new Refusal('leaderboard-hidden');
  const activity = await findActivity(services, room, activityId);
  return { board: activity.board, scope: scopeOf(activity) };
}

/** Held or not. */
export async function findRoomGame({ store }: Services, { code }: RoomRecord, id: number): Promise<RoomGame> {
  const inRoom = await store.roomGames.find(code, id);
  const game = inRoom && (await store.games.find(id));
  if (!game) throw noSuchGame();
  return { game, inRoom };
}

/** A race's game shows its deal, so that race must be finished, and is then over for good. */
async function noteShown({ store, now }: Services, room: RoomRecord, number: number): Promise<void> {
  const { race: latest } = raceOf(room, now());
  if (latest?.number === number && latest.phase !== 'finished') throw new Refusal('race-under-way');
  const race = await store.races.find({ room: room.code, number });
  if (race?.shown_after === null) await store.races.noteShown(race);
}

async function show(
  services: Services,
  room: RoomRecord,
  { game, inRoom }: RoomGame,
  isOwner: boolean,
): Promise<StoredGame> {
  if (inRoom.race !== null) await noteShown(services, room, inRoom.race);
  const stored = asStoredGame(game);
  const { deck_id } = await findActivity(services, room, inRoom.activity);
  if (deck_id === null || (isTakenDown(room) && !isOwner)) return stored;
  const { deck } = await deckAt(services, deck_id, inRoom.deck_revision ?? undefined);
  return { ...stored, recording: { ...(stored.recording as Recording), deck } };
}

/** For whoever may see the room's names. */
export async function watchRoomGame(
  services: Services,
  room: RoomRecord,
  id: number,
  viewer: Viewer,
): Promise<StoredGame> {
  const found = await findRoomGame(services, room, id);
  if (!isRanked(found.game.review)) throw noSuchGame();
  if (!viewer.isOwner && viewer.memberId !== found.game.playerId) {
    if (room.hides_leaderboard) throw new Refusal('leaderboard-hidden');
    if (found.inRoom.has_answers) throw new Refusal('not-allowed', { cause: 'answers' });
  }
  return show(services, room, found, viewer.isOwner);
}

/** For the owner, who sees held games too. */
export async function watchHostedGame(services: Services, room: RoomRecord, id: number): Promise<StoredGame> {
  return show(services, room, await findRoomGame(services, room, id), true);
}

import { boardIds } from '../../../components/rules/catalogue.js';
import type { Recording } from '../../../components/rules/game.js';
import type { Receipt, StoredGame, Submission } from '../../../components/protocol/arcade.js';
import type { RoomRound, RoomRoundRequest } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import { boardKey, isRanked } from '../../store/entries.js';
import type { GameRecord } from '../../store/games.js';
import type { Seat } from '../../store/rooms/members.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { unguessableId } from '../makers.js';
import { readRoundId, writeRoundId } from '../round-id.js';
import { asStoredGame, keepGame } from '../scores.js';
import type { Services } from '../services.js';
import { rulesFor } from '../verification.js';
import { takeDeal } from './race.js';
import { optionsOf } from './rooms.js';
import { isClosed, markUsed, raceOf, refuseIfClosed } from './state.js';

/** Stands where an arcade's round names its browser, so that neither kind is good as the other. */
const placeOf = ({ code }: RoomRecord): string => `room ${code}`;

const HELD = 'This game is saved. The room’s owner will look at it before it is ranked.';

export async function startRoomRound(
  services: Services,
  seat: Seat,
  request: RoomRoundRequest,
): Promise<RoomRound> {
  const { catalogue, store, secret, now, newSeed } = services;
  const { room, member } = seat;
  const { game, rules: version } = room;
  const rules = rulesFor(catalogue, room);
  refuseIfClosed(room);
  if ((request.game ?? game) !== game || (request.rules ?? version) !== version)
    throw new Refusal(
      'unknown-game',
      `This room plays ${rules.title}, under version ${version} of its rules.`,
    );
  const deal =
    request.race === undefined
      ? { nonce: unguessableId(), seed: newSeed(), issuedAt: now() }
      : await takeDeal(services, seat, request.race);
  await markUsed(services, room);
  // The options stay with the room: a deck's may be too long for an id.
  const round = { ...deal, game, rules: version, options: null, browser: placeOf(room), playerId: member.id };
  return {
    id: writeRoundId(secret, round),
    seed: deal.seed,
    rules: version,
    options: await optionsOf(services, room),
    bests: await store.boards.bestsOf(member.id, boardIds(rules), (id) => boardKey(id, undefined, room.code)),
  };
}

export async function submitRoomGame(
  services: Services,
  { room, member }: Seat,
  { round: id, moves }: Submission,
): Promise<Receipt> {
  const round = readRoundId(services.secret, id);
  if (round?.browser !== placeOf(room))
    throw new Refusal('unknown-round', 'This room did not start that game.');
  if (round.playerId !== member.id) throw new Refusal('wrong-player', { cause: 'member' });
  // A game kept before the room closed still gets its receipt.
  if (isClosed(room) && !(await services.store.games.findByRound(round.nonce)))
    throw new Refusal('room-closed');
  const options = await optionsOf(services, room);
  const receipt = await keepGame(services, { ...round, options }, moves, {
    playerId: member.id,
    room: room.code,
  });
  return { ...receipt, held: receipt.held && { ...receipt.held, message: HELD } };
}

const noSuchGame = (): Refusal => new Refusal('not-found', { cause: 'recording' });

/** Held or not. */
export async function findRoomGame(
  { store }: Services,
  { code }: RoomRecord,
  id: number,
): Promise<GameRecord> {
  const game = await store.games.find(id);
  if (game?.room !== code) throw noSuchGame();
  return game;
}

/** For anyone who has the code. */
export async function watchRoomGame(services: Services, room: RoomRecord, id: number): Promise<StoredGame> {
  const record = await findRoomGame(services, room, id);
  if (!isRanked(record.review)) throw noSuchGame();
  const game = asStoredGame(record);
  const isRacing = raceOf(room, services.now())?.phase === 'running';
  if (isRacing && (game.recording as Recording).seed === room.race_seed) throw new Refusal('race-under-way');
  return game;
}

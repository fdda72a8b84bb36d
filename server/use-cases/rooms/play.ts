import { boardIds } from '../../../components/rules/catalogue.js';
import type { Recording } from '../../../components/rules/game.js';
import type { Receipt, StoredGame, Submission } from '../../../components/protocol/arcade.js';
import type { RoomRound, RoomRoundRequest } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import { boardKey, isRanked } from '../../store/entries.js';
import type { GameRecord } from '../../store/games.js';
import type { MemberSession } from '../../store/rooms/members.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { bytesOf } from '../../store/save-games.js';
import { unguessableId } from '../makers.js';
import { storeRoomGame } from '../quotas.js';
import { readRoundId, writeRoundId } from '../round-id.js';
import { asStoredGame, keepGame } from '../scores.js';
import type { Services } from '../services.js';
import { rulesFor } from '../verification.js';
import { takeDeal } from './race.js';
import { deckOf, optionsOf } from './rooms.js';
import { isClosed, markUsed, raceOf, refuseIfClosed } from './state.js';

/** Stands where an arcade's round names its browser, so that neither kind is good as the other. */
const placeOf = ({ code }: RoomRecord): string => `room ${code}`;

const HELD = 'This game is saved. The room’s owner will look at it before it is ranked.';

export async function startRoomRound(
  services: Services,
  session: MemberSession,
  request: RoomRoundRequest,
): Promise<RoomRound> {
  const { catalogue, store, secret, now, newSeed } = services;
  const { room, member } = session;
  const { game, rules: version } = room;
  const rules = rulesFor(catalogue, room);
  refuseIfClosed(room);
  if ((request.game ?? game) !== game || (request.rules ?? version) !== version)
    throw new Refusal('unknown-game', { cause: 'room', values: { title: rules.title, version } });
  const deal =
    request.race === undefined
      ? { nonce: unguessableId(), seed: newSeed(), issuedAt: now() }
      : await takeDeal(services, session, request.race);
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
  session: MemberSession,
  { round: id, moves }: Submission,
): Promise<Receipt> {
  const { room, member } = session;
  const round = readRoundId(services.secret, id);
  if (round?.browser !== placeOf(room)) throw new Refusal('unknown-round', { cause: 'room' });
  if (round.playerId !== member.id) throw new Refusal('wrong-player', { cause: 'member' });
  // A game kept before the room closed still gets its receipt.
  if (isClosed(room) && !(await services.store.games.findByRound(round.nonce)))
    throw new Refusal('room-closed');
  const options = await optionsOf(services, room);
  const receipt = await keepGame(
    services,
    { ...round, options, deck: (await deckOf(services, room)) ?? undefined },
    moves,
    { playerId: member.id, room: room.code },
    (game) => storeRoomGame(services, session, bytesOf(game), () => services.store.games.save(game)),
  );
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

/** A game of the latest race shows its deal, so that race must be finished, and is then over for good. */
async function show({ store, now }: Services, room: RoomRecord, record: GameRecord): Promise<StoredGame> {
  const game = asStoredGame(record);
  const race = raceOf(room, now());
  if (!race || (game.recording as Recording).seed !== room.race_seed) return game;
  if (race.phase !== 'finished') throw new Refusal('race-under-way');
  if (room.race_shown_after === null) await store.rooms.noteRaceShown(room);
  return game;
}

/** For whoever may see the room's board. */
export async function watchRoomGame(services: Services, room: RoomRecord, id: number): Promise<StoredGame> {
  const record = await findRoomGame(services, room, id);
  if (!isRanked(record.review)) throw noSuchGame();
  return show(services, room, record);
}

/** For the owner, who sees held games too. */
export async function watchHostedGame(services: Services, room: RoomRecord, id: number): Promise<StoredGame> {
  return show(services, room, await findRoomGame(services, room, id));
}

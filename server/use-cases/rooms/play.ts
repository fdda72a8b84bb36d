import { boardIds } from '../../../components/rules/catalogue.js';
import { type Move, wasQuit } from '../../../components/rules/game.js';
import type { Receipt, Submission } from '../../../components/protocol/arcade.js';
import type { RoomRound, RoomRoundRequest } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import { boardKey } from '../../store/entries.js';
import type { ActivityRecord } from '../../store/rooms/activities.js';
import { scopeOf } from '../../store/rooms/contents.js';
import type { GameWords } from '../../store/rooms/count-games.js';
import type { MemberSession } from '../../store/rooms/member-sessions.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { bytesOf } from '../../store/save-games.js';
import type { Flag } from '../../store/schema.js';
import { unguessableId } from '../makers.js';
import { storeRoomGame } from '../quotas.js';
import { type IssuedRound, readRoundId, writeRoundId } from '../round-id.js';
import { findReceipt, keepGame } from '../scores.js';
import type { Services } from '../services.js';
import { rulesFor, type Verified } from '../verification.js';
import { findActivity, refuseUnlessPlayable } from './activities.js';
import { raceOfRound, takeDeal } from './race.js';
import { type Setup, setupOf } from './room-game.js';
import { describeRace, markUsed } from './state.js';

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
  const race = request.race === undefined ? undefined : room.race;
  const activity = await findActivity(services, room, race?.activity ?? request.activity);
  const { id, game, rules: version } = activity;
  const rules = rulesFor(catalogue, activity);
  refuseUnlessPlayable(room, activity);
  if ((request.game ?? game) !== game || (request.rules ?? version) !== version)
    throw new Refusal('unknown-game', { cause: 'room', values: { title: rules.title, version } });
  const deal =
    request.race === undefined
      ? { nonce: unguessableId(), seed: newSeed(), issuedAt: now() }
      : await takeDeal(services, session, request.race);
  const { options, cards } = await setupOf(services, activity, race?.deck_revision);
  await Promise.all([
    markUsed(services, room),
    store.markbook.noteStart({ member_id: member.id, activity: id }),
  ]);
  const deckRevision = cards?.revision ?? null;
  const dealt = { activity: id, deckRevision, rules: version };
  // The options stay with the activity: a deck's may be too long for an id.
  const round = { ...deal, ...dealt, game, options: null, browser: placeOf(room), playerId: member.id };
  const keyOf = (board: string): string => boardKey(board, undefined, scopeOf(activity));
  return {
    ...dealt,
    id: writeRoundId(secret, round),
    seed: deal.seed,
    options,
    deck:
      request.deckRevision === undefined || request.deckRevision === deckRevision ? undefined : cards?.deck,
    bests: await store.boards.bestsOf(member.id, boardIds(rules), keyOf),
  };
}

/** A word that was missed and then got right in the same game is not known yet. */
function wordsOf(
  { answers = [] }: Verified,
  { deck_id }: ActivityRecord,
  { cards }: Setup,
): GameWords | undefined {
  if (!answers.length || !cards || deck_id === null) return undefined;
  const entries = new Map<number, Flag>();
  for (const { entry, isRight } of answers) {
    const id = cards.entryIds[entry] as number;
    entries.set(id, isRight ? (entries.get(id) ?? 1) : 0);
  }
  return { deckId: deck_id, entryIds: cards.entryIds, entries: [...entries] };
}

async function keepRoomGame(
  services: Services,
  session: MemberSession,
  round: IssuedRound,
  moves: readonly Move[],
): Promise<Receipt> {
  const { store, now } = services;
  const { room, member } = session;
  const activity = (await store.activities.of(room.code)).find(({ id }) => id === (round.activity ?? 1));
  if (!activity) throw new Refusal('expired-round', { cause: 'cleared' });
  refuseUnlessPlayable(room, activity);
  const setup = await setupOf(services, activity, round.deckRevision ?? 1);
  const race = await raceOfRound(services, room, round);
  const mayBeUnfinished = race && describeRace(race, now()).phase === 'finished';
  const dealt = { ...round, options: setup.options, deck: setup.cards?.deck, mayBeUnfinished };
  return keepGame(services, dealt, moves, { playerId: member.id, room: scopeOf(activity) }, (game) => {
    const isWhole = game.isOver && !wasQuit(moves);
    const result = {
      room: room.code,
      activity: activity.id,
      race: race?.number,
      deckRevision: setup.cards?.revision ?? null,
      isWhole,
      isQuit: game.isOver ? !isWhole : !game.scores.length,
      mark: game.mark,
      hasAnswers: game.mark !== undefined || game.answers !== undefined,
      words: wordsOf(game, activity, setup),
    };
    // Once a race's deal has been shown, a game of it may have been played with the answers.
    const isVoid = race !== undefined && race.shown_after !== null;
    return storeRoomGame(services, session, bytesOf(game), () =>
      store.games.save({ ...game, result, isVoid }),
    );
  });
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
  // A game that was kept before the room closed still gets its receipt.
  const receipt =
    (await findReceipt(services, round)) ?? (await keepRoomGame(services, session, round, moves));
  return {
    ...receipt,
    ...(room.hides_leaderboard === 1 && { rank: null, rankToday: undefined }),
    held: receipt.held && { ...receipt.held, message: HELD },
  };
}

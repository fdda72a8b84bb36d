import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { boardIds } from '../../components/rules/catalogue.js';
import type { Move } from '../../components/rules/game.js';
import type {
  HoldReason,
  Receipt,
  Round,
  RoundRequest,
  StoredGame,
  Submission,
} from '../../components/protocol/arcade.js';
import { Refusal } from '../refusal.js';
import { boardKey, isRanked } from '../store/entries.js';
import type { GameRecord } from '../store/games.js';
import type { Player } from '../store/players.js';
import type { NewGame, NotSaved, SavedGame } from '../store/save-games.js';
import { notRegistered } from './profiles.js';
import { type IssuedRound, readRoundId, writeRoundId } from './round-id.js';
import type { Services } from './services.js';
import { rulesFor, type Verified, verify } from './verification.js';

const WHY_HELD: Readonly<Record<HoldReason, string>> = {
  luck: 'This game is saved. It was so lucky that a moderator will look at it before it is ranked.',
  pace: 'This game is saved. It was so fast that a moderator will look at it before it is ranked.',
  banned: 'This game is saved, but a moderator is keeping this player off the boards.',
};

/** Games are replayed one to a turn of the event loop, so that the store commits some while the next are verified. */
const oneAtATime = pLimit(1);

const ofRemovedProfile = (): Refusal => new Refusal('unknown-round', { cause: 'removed' });

export async function startRound(
  services: Services,
  request: RoundRequest,
  browser: string,
  player?: Player,
): Promise<Round> {
  const { catalogue, store, secret, now, newSeed } = services;
  const rules = rulesFor(catalogue, request);
  const options = rules.readOptions(request.options);
  if (options === undefined || !rules.isRanked(options)) {
    throw new Refusal('invalid-options', { cause: 'game', values: { title: rules.title } });
  }
  const round: IssuedRound = {
    nonce: randomBytes(16).toString('base64url'),
    game: rules.game,
    rules: rules.version,
    options,
    seed: newSeed(),
    issuedAt: now(),
    browser,
    playerId: player?.id,
  };
  const issued = { id: writeRoundId(secret, round), seed: round.seed };
  if (!player) {
    // A guest's round needs no store, but a game is not promised a rank while the store is away.
    await store.ping();
    return { ...issued, bests: {}, bestsToday: {} };
  }
  await store.games.countPlay(player.id, rules.game);
  const boards = boardIds(catalogue.findGame(rules.game) ?? rules);
  const { day } = store.calendar.at(now());
  const [bests, bestsToday] = await Promise.all([
    store.boards.bestsOf(player.id, boards),
    store.boards.bestsOf(player.id, boards, (id) => boardKey(id, day)),
  ]);
  return { ...issued, bests, bestsToday };
}

function receipt({ id, board, score, rank, rankToday, reason, details }: SavedGame): Receipt {
  return {
    id,
    board,
    score,
    rank,
    rankToday: rankToday ?? undefined,
    held: reason && rank === null ? { reason, message: WHY_HELD[reason] } : undefined,
    details: JSON.parse(details),
  };
}

/** The first answer that a round's game got, if it is in. */
export async function findReceipt({ store }: Services, { nonce }: IssuedRound): Promise<Receipt | undefined> {
  const saved = await store.games.findByRound(nonce);
  return saved && receipt(saved);
}

/**
 * Verifies, judges and stores the game of a round that the player may submit. `save` stands in for the store's own, and
 * may refuse.
 */
export async function keepGame(
  services: Services,
  round: IssuedRound,
  moves: readonly Move[],
  { playerId, room }: { readonly playerId: number; readonly room?: string },
  save: (game: NewGame & Verified) => Promise<SavedGame | NotSaved> = services.store.games.save,
): Promise<Receipt> {
  const { now } = services;
  try {
    const verified = await oneAtATime(() => nextTurn().then(() => verify(services, round, moves)));
    const counted = round.playerId === playerId;
    const saved = await save({ ...verified, round: round.nonce, playerId, room, playedAt: now(), counted });
    if (saved === 'no-player') throw room ? new Refusal('not-a-member') : notRegistered();
    if (saved === 'spent')
      throw room ? new Refusal('expired-round', { cause: 'cleared' }) : ofRemovedProfile();
    return receipt(saved);
  } catch (error) {
    // A spent round keeps its first answer, whatever is posted for it later.
    const earlier = error instanceof Refusal && (await findReceipt(services, round));
    if (earlier) return earlier;
    throw error;
  }
}

export async function submitScore(
  services: Services,
  { round: id, moves }: Submission,
  browsers: readonly string[],
  player: Player,
): Promise<Receipt> {
  const round = readRoundId(services.secret, id);
  if (!round) throw new Refusal('unknown-round');
  if (!browsers.includes(round.browser)) throw new Refusal('foreign-round');
  if (round.playerId !== undefined && round.playerId !== player.id) {
    const starter = await services.store.players.find({ id: round.playerId });
    if (!starter) throw ofRemovedProfile();
    throw new Refusal('wrong-player', { cause: 'game', values: { name: starter.name } });
  }
  return keepGame(services, round, moves, { playerId: player.id });
}

/** One of the arcade's games. What is kept off the boards is seen only by its player and by moderators. */
export async function findVisibleGame({ store }: Services, id: number, viewer?: Player): Promise<GameRecord> {
  const game = Number.isSafeInteger(id) ? await store.games.find(id) : undefined;
  const isPublic = game && isRanked(game.review) && !game.isBanned;
  if (game?.room === null && (isPublic || viewer?.id === game.playerId || viewer?.isModerator)) return game;
  throw new Refusal('not-found', { cause: 'recording' });
}

export function asStoredGame({ name, avatar, board, score, playedAt, recording }: GameRecord): StoredGame {
  return { name, avatar, board, score, playedAt, recording: JSON.parse(recording) };
}

export async function findGame(services: Services, id: string, viewer?: Player): Promise<StoredGame> {
  return asStoredGame(await findVisibleGame(services, /^\d+$/.test(id) ? Number(id) : NaN, viewer));
}

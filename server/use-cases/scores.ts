import { randomBytes } from 'node:crypto';
import { sortKey } from '../../components/rules/boards.js';
import { boardIds, type Catalogue } from '../../components/rules/catalogue.js';
import { IllegalMove, type Move, type Recording, replay, type Rules } from '../../components/rules/game.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { SECOND } from '../limits.js';
import type { Receipt, Round, RoundRequest, StoredGame, Submission } from '../protocol.js';
import { Refusal } from '../refusal.js';
import type { Player } from '../store/players.js';
import type { NewGame, SavedGame } from '../store/save-games.js';
import { notRegistered } from './profiles.js';
import { type IssuedRound, readRoundId, writeRoundId } from './round-id.js';
import type { Services } from './services.js';

/** A browser's clock may run a little ahead of the server's. */
const CLOCK_SLACK = { milliseconds: 2 * SECOND, share: 0.01 };

function rulesFor(
  catalogue: Catalogue,
  { game, rules: version }: Pick<RoundRequest, 'game' | 'rules'>,
): Rules {
  const rules = catalogue.findRules(game, version);
  if (!rules)
    throw new Refusal('unknown-game', 'This arcade has no such game, or not that version of its rules.');
  return rules;
}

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
    throw new Refusal('invalid-options', `Those are not the options of a ranked game of ${rules.title}.`);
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
    await store.boards.revision();
    return { ...issued, bests: {} };
  }
  await store.games.countPlay(player.id, rules.game);
  return {
    ...issued,
    bests: await store.boards.bestsOf(player.id, boardIds(catalogue.findGame(rules.game) ?? rules)),
  };
}

type Verified = Pick<NewGame, 'game' | 'board' | 'score' | 'entries' | 'details' | 'recording'>;

/** Any database can hold it. One that is not in UTF-8 would refuse a character, and with it the whole batch. */
const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** What the moves really lead to, under the version of the rules that the round began with. */
function verify(catalogue: Catalogue, round: IssuedRound, moves: readonly Move[], now: number): Verified {
  const rules = rulesFor(catalogue, round);
  const age = now - round.issuedAt;
  if (age > ROUND_LIFETIME_MS)
    throw new Refusal('expired-round', 'That game was started more than 7 days ago.');
  const { game, options, seed } = round;
  const recording: Recording = { version: 1, game, rules: rules.version, options, seed, moves };
  const end = replay(rules, recording);
  if (end instanceof IllegalMove) throw new Refusal('illegal-move', end.reason);
  if (rules.phase(end) !== 'over')
    throw new Refusal('unfinished-game', 'The moves stop before the game ends.');
  if ((moves.at(-1)?.t ?? 0) > age * (1 + CLOCK_SLACK.share) + CLOCK_SLACK.milliseconds) {
    throw new Refusal(
      'too-much-play-time',
      'The moves take more time than has passed since the game started.',
    );
  }
  const outcome = rules.outcome(end);
  return {
    game,
    board: outcome.board,
    score: outcome.score,
    entries: rules.boards.flatMap((board) => {
      const score = outcome.entries[board.id];
      return score === undefined ? [] : [{ board: board.id, score, sortKey: sortKey(board, score) }];
    }),
    details: asciiJson(outcome.details ?? null),
    recording: asciiJson(recording),
  };
}

function receipt({ id, board, score, rank, details }: SavedGame): Receipt {
  return { id, board, score, rank, details: JSON.parse(details) };
}

export async function submitScore(
  { catalogue, store, secret, now }: Services,
  { round: id, moves }: Submission,
  browsers: readonly string[],
  player: Player,
): Promise<Receipt> {
  const round = readRoundId(secret, id);
  if (!round) throw new Refusal('unknown-round', 'This arcade did not start that game.');
  if (!browsers.includes(round.browser))
    throw new Refusal('foreign-round', 'That game was started in another browser.');
  if (round.playerId !== undefined && round.playerId !== player.id) {
    const starter = await store.players.find({ id: round.playerId });
    if (!starter) throw new Refusal('unknown-round', 'That game belongs to a profile that was removed.');
    throw new Refusal('wrong-player', `That game is ${starter.name}’s, and only they can submit it.`);
  }
  let verified: Verified;
  try {
    verified = verify(catalogue, round, moves, now());
  } catch (refusal) {
    // A spent round keeps its first answer, whatever is posted for it later.
    const earlier = await store.games.findByRound(round.nonce);
    if (earlier) return receipt(earlier);
    throw refusal;
  }
  const saved = await store.games.save({
    ...verified,
    round: round.nonce,
    playerId: player.id,
    playedAt: now(),
    counted: round.playerId === player.id,
  });
  if (!saved) throw notRegistered();
  return receipt(saved);
}

export async function findGame({ store }: Services, id: string): Promise<StoredGame> {
  const game = /^\d{1,15}$/.test(id) ? await store.games.find(Number(id)) : undefined;
  if (!game)
    throw new Refusal('not-found', 'There is no such recording. Its player may have left the arcade.');
  const { name, avatar, board, score, playedAt, recording } = game;
  return { name, avatar, board, score, playedAt, recording: JSON.parse(recording) };
}

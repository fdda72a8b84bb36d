import { randomBytes } from 'node:crypto';
import { sortKey } from '../../components/rules/boards.js';
import {
  IllegalMove,
  type Move,
  type Outcome,
  type Recording,
  replay,
  type Rules,
} from '../../components/rules/game.js';
import { findRules } from '../../components/rules/registry.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { SECOND } from '../limits.js';
import type { Receipt, Round, RoundRequest, StoredGame, Submission } from '../protocol.js';
import { Refusal } from '../refusal.js';
import type { Player } from '../store/players.js';
import type { SavedGame } from '../store/save-games.js';
import { notRegistered } from './profiles.js';
import { type IssuedRound, readRoundId, writeRoundId } from './round-id.js';
import type { Services } from './services.js';

/** A browser's clock may run a little ahead of the server's. */
const CLOCK_SLACK = { milliseconds: 2 * SECOND, share: 0.01 };

function rulesFor({ game, rules: version }: Pick<RoundRequest, 'game' | 'rules'>): Rules {
  const rules = findRules(game, version);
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
  const { store, secret, now, newSeed } = services;
  const rules = rulesFor(request);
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
  const bests = await store.boards.bests(
    [player.id],
    rules.boards.map(({ id }) => id),
  );
  return { ...issued, bests: bests.get(player.id) ?? {} };
}

/** The outcome that the moves really lead to. */
function verify(rules: Rules, round: IssuedRound, moves: readonly Move[], now: number): Outcome | Refusal {
  const age = now - round.issuedAt;
  if (age > ROUND_LIFETIME_MS)
    return new Refusal('expired-round', 'That game was started more than 7 days ago.');
  const end = replay(rules, { seed: round.seed, options: round.options, moves });
  if (end instanceof IllegalMove) return new Refusal('illegal-move', end.reason);
  if (rules.phase(end) !== 'over')
    return new Refusal('unfinished-game', 'The moves stop before the game ends.');
  if ((moves.at(-1)?.t ?? 0) > age * (1 + CLOCK_SLACK.share) + CLOCK_SLACK.milliseconds) {
    return new Refusal(
      'too-much-play-time',
      'The moves take more time than has passed since the game started.',
    );
  }
  return rules.outcome(end);
}

function receipt({ id, board, score, rank, details }: SavedGame): Receipt {
  return { id, board, score, rank, details: JSON.parse(details) };
}

export async function submitScore(
  { store, secret, now }: Services,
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
  const rules = rulesFor(round);
  const outcome = verify(rules, round, moves, now());
  if (outcome instanceof Refusal) {
    // A spent round keeps its first answer, whatever is posted for it later.
    const earlier = await store.games.findByRound(round.nonce);
    if (earlier) return receipt(earlier);
    throw outcome;
  }
  const { game, options, seed } = round;
  const recording: Recording = { version: 1, game, rules: rules.version, options, seed, moves };
  const saved = await store.games.save({
    round: round.nonce,
    playerId: player.id,
    game,
    board: outcome.board,
    score: outcome.score,
    entries: rules.boards.flatMap((board) => {
      const score = outcome.entries[board.id];
      return score === undefined ? [] : [{ board: board.id, score, sortKey: sortKey(board, score) }];
    }),
    details: JSON.stringify(outcome.details ?? null),
    recording: JSON.stringify(recording),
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

import { sortKey } from '../../components/rules/boards.js';
import type { Catalogue } from '../../components/rules/catalogue.js';
import {
  IllegalMove,
  type Move,
  type Outcome,
  type Recording,
  replay,
  type Rules,
} from '../../components/rules/game.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { judge } from '../judging/judge.js';
import { SECOND } from '../limits.js';
import type { RoundRequest } from '../../components/protocol/arcade.js';
import { ProgramError, Refusal } from '../refusal.js';
import type { Score } from '../store/entries.js';
import type { NewGame } from '../store/save-games.js';
import type { IssuedRound } from './round-id.js';
import type { Services } from './services.js';

/** A browser's clock may run a little ahead of the server's. */
const CLOCK_SLACK = { milliseconds: 2 * SECOND, share: 0.01 };

export function rulesFor(
  catalogue: Catalogue,
  { game, rules: version }: Pick<RoundRequest, 'game' | 'rules'>,
): Rules {
  const rules = catalogue.findRules(game, version);
  if (!rules) throw new Refusal('unknown-game', catalogue.findGame(game) && { cause: 'version' });
  return rules;
}

export type Verified = Pick<
  NewGame,
  'game' | 'board' | 'score' | 'scores' | 'held' | 'details' | 'recording'
> &
  Pick<Outcome, 'mark' | 'answers'> & { readonly isOver: boolean };

/** Any database can hold it. One that is not in UTF-8 would refuse a character, and with it the whole batch. */
const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Of a game that was stopped before its end. Its points count, but a time says nothing until the job is done. */
function outcomeSoFar(rules: Rules, state: unknown): Outcome {
  let outcome: Outcome;
  try {
    outcome = rules.outcome(state);
  } catch {
    // Somebody else's rules need have no outcome until a game ends.
    throw new Refusal('unfinished-game');
  }
  const earned = { ...(outcome.score > 0 && { [outcome.board]: outcome.score }), ...outcome.entries };
  const isOfPoints = (board: string): boolean =>
    rules.boards.some(({ id, unit }) => id === board && unit === 'points');
  return {
    ...outcome,
    entries: Object.fromEntries(Object.entries(earned).filter(([board]) => isOfPoints(board))),
  };
}

/** What the moves really lead to, under the version of the rules that the round began with. */
export function verify(
  { catalogue, limits, now }: Services,
  round: IssuedRound,
  moves: readonly Move[],
): Verified {
  const rules = rulesFor(catalogue, round);
  const age = now() - round.issuedAt;
  if (age > ROUND_LIFETIME_MS) throw new Refusal('expired-round');
  const { game, options, seed, deck } = round;
  const recording: Recording = { version: 1, game, rules: rules.version, options, seed, moves };
  const end = replay(rules, { ...recording, deck });
  if (end instanceof IllegalMove) throw new ProgramError('illegal-move', end.reason);
  const isOver = rules.phase(end) === 'over';
  if (!isOver && !round.mayBeUnfinished) throw new Refusal('unfinished-game');
  if ((moves.at(-1)?.t ?? 0) > age * (1 + CLOCK_SLACK.share) + CLOCK_SLACK.milliseconds) {
    throw new Refusal('too-much-play-time');
  }
  const outcome = isOver ? rules.outcome(end) : outcomeSoFar(rules, end);
  const scores = rules.boards.flatMap((board): Score[] => {
    const score = outcome.entries[board.id];
    return score === undefined ? [] : [[board.id, score, sortKey(board, score), board.isLevel ? 0 : 1]];
  });
  return {
    game,
    board: outcome.board,
    score: outcome.score,
    scores,
    // A game that earned nothing needs no moderator.
    held: scores.length ? judge(recording, limits) : undefined,
    isOver,
    mark: outcome.mark,
    answers: outcome.answers?.filter(({ entry }) => !deck || entry < deck.length),
    details: asciiJson(outcome.details ?? null),
    recording: asciiJson(recording),
  };
}

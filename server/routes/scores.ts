import type { Router } from '@koa/router';
import { z } from 'zod';
import type { Move } from '../../components/rules/game.js';
import { isMove, MOST_MOVES } from '../../components/rules/recording.js';
import type { Allowances } from '../http/allowances.js';
import { browserTags, claimBrowserTag } from '../http/cookies.js';
import { isLight } from '../http/fairness.js';
import { body, read } from '../http/input.js';
import { playersOnly } from '../http/players-only.js';
import { currentPlayer, requirePlayer } from '../http/session.js';
import { ROUND_ID_CHARACTERS, SUBMISSION_BYTES } from '../limits.js';
import type { Submission } from '../../components/protocol/arcade.js';
import { ProgramError, Refusal } from '../refusal.js';
import type { Leaderboards } from '../use-cases/leaderboards.js';
import { findGame, startRound, submitScore } from '../use-cases/scores.js';
import type { Services } from '../use-cases/services.js';

/** The detail of `pairs-start`. Its `ranked` is ignored: the rules decide. */
const roundRequest = z.strictObject({
  game: z.string(),
  rules: z.int(),
  options: z.unknown().default({}),
  ranked: z.boolean().optional(),
});

const submission = z.strictObject({
  round: z.string().max(ROUND_ID_CHARACTERS),
  moves: z.custom<unknown[]>(Array.isArray, 'must be a list of moves'),
});

export const LARGEST_PAGE = 100;

export const leaderboardQuery = z.object({
  board: z.string().default('pairs'),
  period: z.enum(['all', 'day', 'week', 'previous-day', 'previous-week']).default('all'),
  limit: z.coerce.number().int().min(1).max(LARGEST_PAGE).default(20),
  after: z.string().optional(),
});

/** Keeps only what a move is made of, so that nothing else reaches the store. */
function readMoves(raw: readonly unknown[]): Move[] {
  if (raw.length > MOST_MOVES)
    throw new Refusal('log-too-long', { cause: 'moves', values: { most: MOST_MOVES } });
  return raw.map((move, index) => {
    if (isMove(move)) return { t: move.t, type: move.type, value: move.value, text: move.text };
    throw new ProgramError(
      'malformed-request',
      `moves.${index}: must have a whole t, a type and, if any, a whole value and a text`,
    );
  });
}

export function readSubmission(raw: unknown): Submission {
  const { round, moves } = read(submission, raw);
  return { round, moves: readMoves(moves) };
}

export const LEADERBOARD = '/api/leaderboard';

export function scoreRoutes(
  router: Router,
  services: Services,
  leaderboards: Leaderboards,
  allowances: Allowances,
): void {
  // With no cookie, `sharedBoard` has answered.
  router.get(LEADERBOARD, isLight, async (ctx) => {
    ctx.body = await leaderboards.read(read(leaderboardQuery, ctx.query), currentPlayer(ctx));
  });

  router.post('/api/rounds', body('json'), async (ctx) => {
    const request = read(roundRequest, ctx.request.body);
    ctx.body = await startRound(services, request, claimBrowserTag(ctx, services.now()), currentPlayer(ctx));
  });

  router.post(
    '/leaderboard.php',
    playersOnly,
    body('json', SUBMISSION_BYTES, allowances.games),
    async (ctx) => {
      ctx.body = await submitScore(
        services,
        readSubmission(ctx.request.body),
        browserTags(ctx),
        requirePlayer(ctx),
      );
    },
  );

  router.get('/api/games/:id', async (ctx) => {
    ctx.body = await findGame(services, ctx.params.id ?? '', currentPlayer(ctx));
  });
}

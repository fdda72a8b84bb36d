import type { Router, RouterContext, RouterMiddleware } from '@koa/router';
import type { Context } from 'koa';
import { z } from 'zod';
import { isRoutine } from '../../http/errors.js';
import { addressLimit, byteMeter, limitByKey } from '../../http/guards.js';
import { body, read } from '../../http/input.js';
import { type Languages, languageTagged } from '../../http/languages.js';
import { addressOf } from '../../http/network.js';
import { HIGHEST_SCORE, SUBMISSION_BYTES } from '../../limits.js';
import { Leaderboards } from '../../use-cases/leaderboards.js';
import type { Doors } from '../../use-cases/rooms/doors.js';
import { madeUpNames } from '../../use-cases/rooms/made-up-names.js';
import { join } from '../../use-cases/rooms/members.js';
import { startRoomRound, submitRoomGame, watchRoomGame } from '../../use-cases/rooms/play.js';
import { statusOf, reportProgress } from '../../use-cases/rooms/race.js';
import { describeRoom } from '../../use-cases/rooms/rooms.js';
import { leaders } from '../../use-cases/rooms/standings.js';
import type { Services } from '../../use-cases/services.js';
import { leaderboardQuery, readSubmission } from '../scores.js';
import { callerOf, idOf, ROOM } from './caller.js';

type Seat = Awaited<ReturnType<Doors['seat']>>;

const joinRequest = z.strictObject({
  name: z.string().optional(),
  avatar: z.string().optional(),
  language: z.string().optional(),
  attempt: z.string().min(16).max(64).optional(),
});

/** The rest of the detail of `pairs-start` is ignored. */
const roundRequest = z.object({
  game: z.string().optional(),
  rules: z.int().optional(),
  race: z.int().optional(),
});

const progressReport = z.strictObject({
  race: z.int(),
  share: z.number().min(0).max(1).optional(),
  attempts: z.int().min(0).optional(),
  score: z.int().min(-HIGHEST_SCORE).max(HIGHEST_SCORE).optional(),
});

const seatOf = (ctx: Context): Seat => ctx.state.seat as Seat;

/** For any origin. A member's requests count against them alone, since a whole school may share an address. */
export function memberRoutes(router: Router, services: Services, doors: Doors, languages: Languages): void {
  const { limits } = services;
  const leaderboards = new Leaderboards(services);
  const limitJoins = addressLimit(limits.writesByAddress, 'requests');
  const limitWrites = limitByKey(limits.writesByMember, 'requests');
  const submissionBody = body(
    'json',
    SUBMISSION_BYTES,
    byteMeter(limits.submittedBytesByPlayer, 'games', (ctx) => seatOf(ctx).member.id),
    byteMeter(limits.roomBytesByAddress, 'games from this address', addressOf),
  );

  const membersOnly: RouterMiddleware = async (ctx, next) => {
    ctx.state.seat = await doors.seat(callerOf(ctx));
    await limitWrites(String(seatOf(ctx).member.id));
    await next();
  };

  const jsonIfAny: RouterMiddleware = (ctx, next) =>
    (ctx.request.length === 0 ? next() : body('json')(ctx, next)) as Promise<void>;

  async function visit(ctx: RouterContext): Promise<Pick<Seat, 'room'> & Partial<Seat>> {
    return (await doors.findSeat(callerOf(ctx))) ?? { room: await doors.room(callerOf(ctx)) };
  }

  router.get(ROOM, async (ctx) => {
    ctx.body = await describeRoom(services, (await visit(ctx)).room);
  });

  router.post(`${ROOM}/members`, body('json'), async (ctx) => {
    const room = await doors.room(callerOf(ctx));
    await limitJoins(addressOf(ctx));
    const request = read(joinRequest, ctx.request.body);
    const names = languageTagged(languages, request.language)?.['made-up']?.names;
    ctx.body = await join(services, room, request, madeUpNames(names));
  });

  router.post(`${ROOM}/rounds`, membersOnly, jsonIfAny, async (ctx) => {
    ctx.body = await startRoomRound(services, seatOf(ctx), read(roundRequest, ctx.request.body ?? {}));
  });

  router.post(`${ROOM}/games`, membersOnly, submissionBody, async (ctx) => {
    ctx.body = await submitRoomGame(services, seatOf(ctx), readSubmission(ctx.request.body));
  });

  router.get(`${ROOM}/games/:id`, async (ctx) => {
    ctx.body = await watchRoomGame(services, (await visit(ctx)).room, idOf(ctx));
  });

  router.get(`${ROOM}/leaderboard`, isRoutine, async (ctx) => {
    const { room, member, revision = 0 } = await visit(ctx);
    const query = read(leaderboardQuery, { board: room.board, ...ctx.query });
    ctx.body = await leaderboards.read(query, member && { id: member.id, revision }, room.code);
  });

  router.get(`${ROOM}/me`, isRoutine, async (ctx) => {
    ctx.body = statusOf(services, await doors.seat(callerOf(ctx)));
  });

  router.post(`${ROOM}/progress`, isRoutine, membersOnly, body('json'), async (ctx) => {
    ctx.body = await reportProgress(services, seatOf(ctx), read(progressReport, ctx.request.body));
  });

  router.get(`${ROOM}/race`, isRoutine, async (ctx) => {
    const { room, member } = await visit(ctx);
    ctx.body = await leaders(services, room, member?.id);
  });
}

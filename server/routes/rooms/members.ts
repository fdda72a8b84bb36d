import type { Router, RouterContext, RouterMiddleware } from '@koa/router';
import type { Context } from 'koa';
import { z } from 'zod';
import type { Allowances } from '../../http/allowances.js';
import { isRoutine } from '../../http/errors.js';
import { isLight } from '../../http/fairness.js';
import { body, jsonIfAny, read } from '../../http/input.js';
import { type Languages, languageTagged } from '../../http/languages.js';
import { currentMember } from '../../http/senders.js';
import type { SessionLoaders } from '../../http/session.js';
import { HIGHEST_SCORE, SUBMISSION_BYTES } from '../../limits.js';
import { Refusal } from '../../refusal.js';
import { Leaderboards } from '../../use-cases/leaderboards.js';
import type { RoomAccess } from '../../use-cases/rooms/access.js';
import { madeUpNames } from '../../use-cases/rooms/made-up-names.js';
import { listActivities } from '../../use-cases/rooms/markbook.js';
import { join } from '../../use-cases/rooms/members.js';
import { startRoomRound, submitRoomGame } from '../../use-cases/rooms/play.js';
import { statusOf, reportProgress } from '../../use-cases/rooms/race.js';
import { describeRoom } from '../../use-cases/rooms/rooms.js';
import { leaders } from '../../use-cases/rooms/standings.js';
import { isPrivate } from '../../use-cases/rooms/state.js';
import { findBoards, type Viewer, watchRoomGame } from '../../use-cases/rooms/watch.js';
import type { Services } from '../../use-cases/services.js';
import { leaderboardQuery, readSubmission } from '../scores.js';
import { activityOf, callerOf, idOf, ROOM } from './caller.js';

type MemberSession = Awaited<ReturnType<RoomAccess['member']>>;

const joinRequest = z.strictObject({
  pass: z.string().optional(),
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
  deckRevision: z.int().nullish(),
});

const progressReport = z.strictObject({
  activity: z.int().optional(),
  race: z.int(),
  share: z.number().min(0).max(1).optional(),
  attempts: z.int().min(0).optional(),
  score: z.int().min(-HIGHEST_SCORE).max(HIGHEST_SCORE).optional(),
});

const memberOf = (ctx: Context): MemberSession => currentMember(ctx) as MemberSession;

interface Dependencies extends Pick<SessionLoaders, 'findPlayer'> {
  readonly access: RoomAccess;
  readonly allowances: Allowances;
  readonly languages: Languages;
}

/** For any origin. */
export function memberRoutes(
  router: Router,
  services: Services,
  { access, allowances, languages, findPlayer }: Dependencies,
): void {
  const leaderboards = new Leaderboards(services);

  const membersOnly: RouterMiddleware = async (ctx, next) => {
    ctx.state.member = await access.member(callerOf(ctx));
    await next();
  };

  const memberIfAny: RouterMiddleware = async (ctx, next) => {
    ctx.state.member = await access.findMember(callerOf(ctx));
    await next();
  };

  const roomOf = async (ctx: RouterContext): Promise<MemberSession['room']> =>
    currentMember(ctx)?.room ?? access.room(callerOf(ctx));

  /** For what has members' names in it. */
  async function readableRoom(ctx: RouterContext): Promise<{ room: MemberSession['room']; viewer: Viewer }> {
    const [room, memberId] = [await roomOf(ctx), currentMember(ctx)?.member.id];
    const isOwner = memberId === undefined && (await findPlayer(ctx))?.id === room.owner_id;
    if (memberId === undefined && !isOwner && isPrivate(room))
      throw new Refusal('not-a-member', { cause: 'private' });
    return { room, viewer: { isOwner, memberId } };
  }

  router.get(ROOM, memberIfAny, async (ctx) => {
    ctx.body = await describeRoom(services, await roomOf(ctx), activityOf(ctx));
  });

  router.get(`${ROOM}/activities`, memberIfAny, async (ctx) => {
    ctx.body = await listActivities(services, await roomOf(ctx), currentMember(ctx)?.member.id);
  });

  router.post(`${ROOM}/members`, body('json'), async (ctx) => {
    const { pass, ...request } = read(joinRequest, ctx.request.body);
    const names = languageTagged(languages, request.language)?.['made-up']?.names;
    ctx.body = await (pass === undefined
      ? join(services, await access.room(callerOf(ctx)), request, madeUpNames(names))
      : access.withPass(callerOf(ctx), pass));
  });

  router.post(`${ROOM}/rounds`, membersOnly, jsonIfAny(), async (ctx) => {
    const request = { ...read(roundRequest, ctx.request.body ?? {}), activity: activityOf(ctx) };
    ctx.body = await startRoomRound(services, memberOf(ctx), request);
  });

  router.post(`${ROOM}/games`, membersOnly, body('json', SUBMISSION_BYTES, allowances.games), async (ctx) => {
    // The round says which activity it is of.
    const submission = read(z.looseObject({}), ctx.request.body);
    delete submission.activity;
    ctx.body = await submitRoomGame(services, memberOf(ctx), readSubmission(submission));
  });

  router.get(`${ROOM}/games/:id`, memberIfAny, async (ctx) => {
    const { room, viewer } = await readableRoom(ctx);
    ctx.body = await watchRoomGame(services, room, idOf(ctx), viewer);
  });

  router.get(`${ROOM}/leaderboard`, isRoutine, isLight, memberIfAny, async (ctx) => {
    const { room, viewer } = await readableRoom(ctx);
    const { board, scope } = await findBoards(services, room, viewer, activityOf(ctx));
    const session = currentMember(ctx);
    const query = read(leaderboardQuery, { board, ...ctx.query });
    ctx.body = await leaderboards.read(
      query,
      session && { id: session.member.id, revision: session.revision },
      scope,
    );
  });

  router.get(`${ROOM}/me`, isRoutine, isLight, membersOnly, (ctx) => {
    ctx.body = statusOf(services, memberOf(ctx));
  });

  router.post(`${ROOM}/progress`, isRoutine, membersOnly, body('json'), async (ctx) => {
    ctx.body = await reportProgress(services, memberOf(ctx), read(progressReport, ctx.request.body));
  });

  router.get(`${ROOM}/race`, isRoutine, isLight, memberIfAny, async (ctx) => {
    const { room, viewer } = await readableRoom(ctx);
    ctx.body = await leaders(services, room, viewer, activityOf(ctx));
  });
}

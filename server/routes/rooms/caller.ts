import type { RouterContext } from '@koa/router';
import { z } from 'zod';
import { read } from '../../http/input.js';
import { addressOf } from '../../http/network.js';
import type { Caller } from '../../use-cases/rooms/access.js';

export const ROOM = '/api/rooms/:code';

export const callerOf = (ctx: RouterContext): Caller => ({
  code: ctx.params.code ?? '',
  address: addressOf(ctx),
  token: /^Bearer +(\S+)$/i.exec(ctx.get('authorization'))?.[1],
});

const withId = z.object({ id: z.coerce.number().int() });

/** The member's, the game's or the activity's id in the path. */
export const idOf = (ctx: RouterContext): number => read(withId, ctx.params).id;

const withActivity = z.object({ activity: z.coerce.number().int().optional() });

/** The activity that the query names, or else the body. */
export const activityOf = (ctx: RouterContext): number | undefined =>
  read(withActivity, ctx.query).activity ?? read(withActivity, ctx.request.body ?? {}).activity;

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

/** The member's or the game's id in the path. */
export const idOf = (ctx: RouterContext): number => read(withId, ctx.params).id;

import type { Context } from 'koa';
import type { MemberSession } from '../store/rooms/members.js';
import { currentPlayer } from './session.js';

/** The member whose token the request has, once a route has looked. */
export const currentMember = (ctx: Context): MemberSession | undefined =>
  ctx.state.member as MemberSession | undefined;

/** The id of the member or the player whom a request is charged to. The two never share one. */
export const senderOf = (ctx: Context): number | undefined =>
  (currentMember(ctx)?.member ?? currentPlayer(ctx))?.id;

import type { Context } from 'koa';
import { FairQueue } from '../fair-queue.js';
import type { MemberSession } from '../store/rooms/member-sessions.js';
import { currentPlayer } from './session.js';

/** The member whose token the request has, once a route has looked. */
export const currentMember = (ctx: Context): MemberSession | undefined =>
  ctx.state.member as MemberSession | undefined;

/** The id of the member or the player whom a request is charged to. The two never share one. */
export const senderOf = (ctx: Context): number | undefined =>
  (currentMember(ctx)?.member ?? currentPlayer(ctx))?.id;

const writes = new WeakMap<Context['app'], FairQueue>();

/** Runs a write once its sender's earlier ones are done. A request takes one turn, however often it asks. A guest needs none. */
export function inSendersTurn(ctx: Context, write: () => Promise<unknown>): Promise<unknown> {
  const sender = senderOf(ctx);
  if (sender === undefined || ctx.state.hasTurn) return write();
  ctx.state.hasTurn = true;
  const queue = writes.get(ctx.app) ?? new FairQueue();
  writes.set(ctx.app, queue);
  return queue.run(String(sender), write);
}

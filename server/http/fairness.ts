// Whoever sends many requests waits for their own, and spends their own allowance.
import type { Router } from '@koa/router';
import type { Context, Middleware, Next } from 'koa';
import { FairQueue } from '../fair-queue.js';
import type { Allowances } from './allowances.js';
import { waitForMemory } from './answers.js';
import { isWrite } from './guards.js';
import { addressOf } from './network.js';
import { currentMember, inSendersTurn, senderOf } from './senders.js';

/** Each may hold several megabytes while it is built. */
const ANSWERS_AT_ONCE = 4;

/** Marks a read whose answer is always small, or shared between its readers, so that a crowd of them need not take turns. */
export const isLight: Middleware = (ctx, next) => {
  ctx.state.isLight = true;
  return next();
};

/** Covers every route of these routers. The turn is taken just before the handler, so a slow upload holds none. */
export function shareFairly(routers: readonly Router[], allowances: Allowances): void {
  const answers = new FairQueue(ANSWERS_AT_ONCE);
  const guestsOfPath = new FairQueue();

  function read(ctx: Context, next: Next): Promise<unknown> {
    const build = (key: string): Promise<unknown> => answers.run(key, () => waitForMemory(ctx).then(next));
    const sender = senderOf(ctx);
    if (sender !== undefined) return build(String(sender));
    // An address has one place for each route, and in it each thing that is asked for has one.
    const place = `${addressOf(ctx)} ${String(ctx._matchedRoute)}`;
    return guestsOfPath.run(place + JSON.stringify(ctx.params), () => build(place));
  }

  const takeTurn: Middleware = async (ctx, next) => {
    if (!isWrite(ctx)) return ctx.state.isLight ? (next() as Promise<void>) : read(ctx, next);
    const sender = senderOf(ctx);
    // What a guest can store has a limit of its own.
    if (sender !== undefined)
      await allowances.spend(currentMember(ctx) ? 'writesByMember' : 'writesByPlayer', sender);
    return inSendersTurn(ctx, next);
  };

  for (const { methods, stack } of routers.flatMap((router) => router.stack))
    if (methods.length) stack.splice(-1, 0, takeTurn);
}

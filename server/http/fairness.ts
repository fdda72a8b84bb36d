// Whoever sends many requests waits for their own, and spends their own allowance.
import type { Router } from '@koa/router';
import type { Middleware } from 'koa';
import { FairQueue } from '../fair-queue.js';
import type { Allowances } from './allowances.js';
import { waitForMemory } from './answers.js';
import { isWrite } from './guards.js';
import { currentMember, senderOf } from './senders.js';

/** Each may hold several megabytes while it is built. */
const ANSWERS_AT_ONCE = 4;

/** Marks a read whose answer is always small, or shared between its readers, so that a crowd of them need not take turns. */
export const isLight: Middleware = (ctx, next) => {
  ctx.state.isLight = true;
  return next();
};

/** Covers every route of these routers. The turn is taken just before the handler, so a slow upload holds none. */
export function shareFairly(routers: readonly Router[], allowances: Allowances): void {
  const writes = new FairQueue();
  const answers = new FairQueue(ANSWERS_AT_ONCE);

  const takeTurn: Middleware = async (ctx, next) => {
    const sender = senderOf(ctx);
    if (!isWrite(ctx)) {
      if (ctx.state.isLight) return next() as Promise<void>;
      return answers.run<void>(String(sender ?? ctx.path), () => waitForMemory(ctx).then(next));
    }
    // What a guest can store has a limit of its own.
    if (sender === undefined) return next() as Promise<void>;
    await allowances.spend(currentMember(ctx) ? 'writesByMember' : 'writesByPlayer', sender);
    await writes.run(String(sender), next);
  };

  for (const { methods, stack } of routers.flatMap((router) => router.stack))
    if (methods.length) stack.splice(-1, 0, takeTurn);
}

import type { Middleware } from 'koa';
import { LRUCache } from 'lru-cache';
import { HOUR } from '../limits.js';
import type { Services } from '../use-cases/services.js';
import { PLAYER_HEADER } from './drawn-for.js';

const HEADERS = { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' };

/**
 * Answers a browser that asks for the same JSON again, as an open leaderboard does, with no more work than reading
 * the store's revision. The answer at `path` must depend on nothing but the boards and the session.
 */
export function repeatReads(path: string, { store, now }: Services): Middleware {
  const answers = new LRUCache<string, Buffer>({
    maxSize: 4 * 1024 * 1024,
    sizeCalculation: (body, key) => body.length + key.length,
  });
  return async (ctx, next) => {
    if (ctx.path !== path || ctx.method !== 'GET') return next() as Promise<void>;
    // The hour is there so that the session still gets its turn to renew or expire.
    const key = `${await store.boards.revision()} ${Math.floor(now() / HOUR)} ${ctx.url} ${ctx.get('cookie')}\n${ctx.get(PLAYER_HEADER)}`;
    let body = answers.get(key);
    if (!body) {
      await next();
      body = Buffer.from(ctx.body as string);
      if (!ctx.res.hasHeader('set-cookie')) answers.set(key, body);
    }
    ctx.set(HEADERS);
    ctx.body = body;
  };
}

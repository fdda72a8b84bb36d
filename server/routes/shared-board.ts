import { hash } from 'node:crypto';
import type { Context, Middleware } from 'koa';
import { PLAYER_HEADER, refuseIfDrawnForAnother } from '../http/drawn-for.js';
import { read } from '../http/input.js';
import { SECOND } from '../limits.js';
import { Cache } from '../use-cases/cache.js';
import type { Leaderboards } from '../use-cases/leaderboards.js';
import { LEADERBOARD, leaderboardQuery, LARGEST_PAGE } from './scores.js';

interface Answer {
  readonly body: Buffer;
  readonly headers: Record<string, string>;
}

/** A board that is asked for with no cookie: the same bytes for everyone. Open boards poll it, so it comes before the routers. */
export function sharedBoard(leaderboards: Leaderboards, now: () => number): Middleware {
  const answers = new Cache(now);

  async function build(ctx: Context): Promise<Answer> {
    refuseIfDrawnForAnother(ctx);
    const page = await leaderboards.readShared(read(leaderboardQuery, ctx.query));
    const body = Buffer.from(JSON.stringify(page));
    const headers = {
      'Cache-Control': 'public, max-age=1',
      'Content-Type': 'application/json; charset=utf-8',
      ETag: `"${hash('sha1', body, 'base64url')}"`,
      // A reader who sends a cookie wants their own row.
      Vary: 'Cookie',
    };
    return { body, headers };
  }

  async function answer(ctx: Context): Promise<void> {
    ctx.state.isRoutine = true;
    // For a refusal.
    ctx.set('Cache-Control', 'no-store');
    const asked = `${ctx.querystring} ${ctx.get(PLAYER_HEADER)}`;
    // Kept until the clock's next second. A cache counts from `Date`, which is in whole seconds, so the two ages do not add up.
    const freshness = { revision: Math.floor(now() / SECOND), size: LARGEST_PAGE };
    const { body, headers } = await answers.get(asked, freshness, () => build(ctx));
    ctx.set(headers);
    ctx.body = body;
    if (ctx.fresh) ctx.status = 304;
  }

  return (ctx, next) => {
    const isShared = ctx.path === LEADERBOARD && !ctx.get('cookie') && ['GET', 'HEAD'].includes(ctx.method);
    return isShared ? answer(ctx) : next();
  };
}

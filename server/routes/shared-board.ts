import { hash } from 'node:crypto';
import type { Middleware } from 'koa';
import type { Leaderboard } from '../../components/protocol/arcade.js';
import { refuseIfDrawnForAnother } from '../http/drawn-for.js';
import { read } from '../http/input.js';
import type { Leaderboards } from '../use-cases/leaderboards.js';
import { LEADERBOARD, leaderboardQuery } from './scores.js';

interface Answer {
  readonly body: Buffer;
  readonly etag: string;
}

/** `Vary` keeps a cache from giving this to a reader who sent a cookie, and so wants their own row. */
const HEADERS = {
  'Cache-Control': 'public, max-age=1',
  'Content-Type': 'application/json; charset=utf-8',
  Vary: 'Cookie',
};

const answers = new WeakMap<Leaderboard, Answer>();

function answerWith(page: Leaderboard): Answer {
  let answer = answers.get(page);
  if (!answer) {
    const body = Buffer.from(JSON.stringify(page));
    answers.set(page, (answer = { body, etag: `"${hash('sha1', body, 'base64url')}"` }));
  }
  return answer;
}

/** A board that is asked for with no cookie: the same bytes for everyone. Open boards poll it, so it comes before the routers. */
export function sharedBoard(leaderboards: Leaderboards): Middleware {
  return async (ctx, next) => {
    const isShared = ctx.path === LEADERBOARD && !ctx.get('cookie') && ['GET', 'HEAD'].includes(ctx.method);
    if (!isShared) return next() as Promise<void>;
    ctx.state.isRoutine = true;
    // For a refusal.
    ctx.set('Cache-Control', 'no-store');
    refuseIfDrawnForAnother(ctx);
    const { body, etag } = answerWith(await leaderboards.readShared(read(leaderboardQuery, ctx.query)));
    ctx.set(HEADERS);
    ctx.etag = etag;
    ctx.body = body;
    if (ctx.fresh) ctx.status = 304;
  };
}

import type { Context, Middleware } from 'koa';
import type { Logger } from 'pino';
import type { ErrorReply } from '../../components/protocol/arcade.js';
import { ProgramError, Refusal } from '../refusal.js';
import { isDuplicate, isMissingPlayer, isOutage, isUnstorable } from '../store/failures.js';
import { notRegistered } from '../use-cases/profiles.js';
import { wantsJson } from './input.js';
import { wordRefusal } from './languages.js';
import type { Pages } from './pages.js';
import type { Fills } from './shells.js';

/** Names the form that a person's refused request goes back to, with what they had typed. */
export function refuseOnForm(ctx: Context, route: string, fills: Fills): void {
  ctx.state.form = { route, fills };
}

/** Marks a route that screens ask again and again. Only its refusals are worth a line in the log. */
export const isRoutine: Middleware = (ctx, next) => {
  ctx.state.isRoutine = true;
  return next();
};

/** A room's code, and a deck's, a medium's or a brand's id, are all that it takes to open them. */
const SECRET_IN_PATH = /(\/(?:room|deck|media|brand)s?\/+)(?!play\/?$)[^/]+/gi;

/** Koa parses the address on first use, and would throw again in the error's own answer. */
function checkAddress(ctx: Context): void {
  try {
    if (ctx.path.startsWith('/')) return;
  } catch {
    // Refused below.
  }
  ctx.url = '/';
  throw new ProgramError('malformed-request', 'The address cannot be read.');
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isMissingPlayer(error)) return notRegistered();
  // Two who take one free name at the same instant.
  if (isDuplicate(error)) return new Refusal('name-taken');
  if (isUnstorable(error)) return new Refusal('unstorable-text');
  if (isOutage(error)) return new Refusal('unavailable', {}, 5);
  return new Refusal('internal');
}

function answer(ctx: Context, pages: Pages, refusal: Refusal): void {
  const { status, code, retryAfterSeconds } = refusal;
  const message = wordRefusal(ctx, refusal);
  if (retryAfterSeconds) ctx.set('Retry-After', String(retryAfterSeconds));
  if (wantsJson(ctx)) {
    ctx.status = status;
    ctx.body = { error: { code, message } } satisfies ErrorReply;
  } else {
    // Sent back, the form would be the new player's, filled in with what was typed for another.
    const form = (code === 'wrong-player' ? undefined : ctx.state.form) as
      { route: string; fills: Fills } | undefined;
    pages.showWith(ctx, form?.route ?? '/error/', status, { ...form?.fills, status, code, message });
  }
}

/** Turns every error into an answer, and logs one line for each request: never a cookie, a body, a query or a secret address. */
export function answerAndLog(pages: Pages, log: Logger): Middleware {
  return async (ctx, next) => {
    const began = performance.now();
    let refusal: Refusal | undefined;
    let fault: unknown;
    ctx.set('X-Content-Type-Options', 'nosniff');
    try {
      checkAddress(ctx);
      await next();
    } catch (error) {
      refusal = asRefusal(error);
      fault = refusal.fault;
      if (refusal !== error) fault = { message: String(error), stack: (error as Error).stack };
      answer(ctx, pages, refusal);
    }
    if (ctx.state.isRoutine && !refusal) return;
    const { method, status, ip } = ctx;
    const path = ctx.path.replace(SECRET_IN_PATH, '$1-');
    const ms = Math.round(performance.now() - began);
    log[fault ? 'error' : 'info']({ method, path, status, ms, ip, code: refusal?.code, fault });
  };
}

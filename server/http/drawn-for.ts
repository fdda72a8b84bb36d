import type { Context } from 'koa';
import { GUEST, type SignedIn } from '../../components/rules/profile.js';
import { Refusal } from '../refusal.js';

export const PLAYER_HEADER = 'Pairs-Player';

/** Whom the page that sent a request was drawn for. A script says so in a header, and a form in a field. */
function drawnFor(ctx: Context): unknown {
  const form = ctx.is('urlencoded') ? (ctx.request.body as { player?: unknown } | undefined) : undefined;
  return ctx.get(PLAYER_HEADER) || ctx.query.player || form?.player;
}

/** Keeps a page that was left open, or came back, from acting on whoever is logged in by now. */
export function refuseIfDrawnForAnother(ctx: Context, login?: SignedIn): void {
  const expected = drawnFor(ctx);
  if (!expected || expected === (login?.id ?? GUEST)) return;
  // Logging in again is the very thing to do, and there is nobody for it to harm.
  if (!login && ['/login/', '/recover/'].includes(ctx.path)) return;
  throw new Refusal('wrong-player', login && { cause: 'other', values: { name: login.name } });
}

import { randomUUID } from 'node:crypto';
import type Koa from 'koa';
import type { Context, Middleware } from 'koa';
import { createSession } from 'koa-session';
import { COOKIE_LIFETIME_MS, type SignedIn } from '../../components/rules/profile.js';
import { DAY } from '../limits.js';
import { Refusal } from '../refusal.js';
import { isOutage } from '../store/failures.js';
import type { Player } from '../store/players.js';
import type { Session } from '../store/sessions.js';
import { lastingId, notRegistered } from '../use-cases/profiles.js';
import type { Services } from '../use-cases/services.js';
import { COOKIE_OPTIONS, readProfile, UNSIGNED, writeProfile } from './cookies.js';
import { refuseIfDrawnForAnother } from './drawn-for.js';
import { ISSUED_OVER_TLS } from './host-cookies.js';

const SESSION_COOKIE = 'pairs-session';

/** What koa-session puts at `ctx.session`. It comes with no types for that. */
interface KoaSession {
  current?: Session;
  regenerate(): Promise<void>;
  manuallyCommit(): Promise<void>;
}

const sessionOf = (ctx: Context): KoaSession => ctx.session as KoaSession;

/** The player whose session the request has. */
export function currentPlayer(ctx: Context): Player | undefined {
  return (ctx.state.session as Session | undefined)?.player;
}

export function requirePlayer(ctx: Context): Player {
  const player = currentPlayer(ctx);
  if (!player) throw notRegistered();
  return player;
}

export const moderatorsOnly: Middleware = (ctx, next) => {
  if (!requirePlayer(ctx).isModerator) throw new Refusal('not-moderator');
  return next();
};

/** The request's session, as pages know it. */
export function currentLogin(ctx: Context): SignedIn | undefined {
  const session = ctx.state.session as Session | undefined;
  if (!session) return undefined;
  const { player, createdAt } = session;
  return { id: lastingId(player), name: player.name, avatar: player.avatar, since: createdAt };
}

function showSession(ctx: Context, session?: Session, isNew = false): void {
  ctx.state.session = session;
  const login = currentLogin(ctx);
  writeProfile(ctx, login && { ...login, isNew });
}

/** Starts a session with a new id, ending any that the browser had. */
export async function signIn(
  ctx: Context,
  player: Player,
  now: number,
  { isNew = false } = {},
): Promise<void> {
  const session = { player, createdAt: now, renewedAt: now };
  sessionOf(ctx).current = session;
  await sessionOf(ctx).regenerate();
  showSession(ctx, session, isNew);
}

export function showEditedProfile(ctx: Context, player: Player): void {
  showSession(ctx, { ...(ctx.state.session as Session), player });
}

export async function signOut(ctx: Context): Promise<void> {
  const session = sessionOf(ctx);
  ctx.session = null;
  await session.manuallyCommit();
  showSession(ctx, undefined);
}

export interface SessionLoaders {
  /** Whose session the request has, for a route that otherwise ignores cookies. */
  readonly findPlayer: (ctx: Context) => Promise<Player | undefined>;
  /** Loads the session, renews it at most daily, makes the profile cookie agree with it, and refuses a stale page. */
  readonly session: Middleware;
}

export function sessions(app: Koa, { store, now }: Services): SessionLoaders {
  const load = createSession(
    {
      ...COOKIE_OPTIONS,
      key: SESSION_COOKIE,
      // The id is random and is checked in the store. Signed, it would die with the secret, and its profile with it.
      signed: false,
      autoCommit: false,
      genid: (ctx: Context) => (ctx.secure ? ISSUED_OVER_TLS : '') + randomUUID(),
      store: {
        async get(key) {
          const current = await store.sessions.find(key);
          return current && now() - current.renewedAt < COOKIE_LIFETIME_MS ? { current } : undefined;
        },
        set: (key, { current }: { current: Session }) =>
          current.createdAt === current.renewedAt
            ? store.sessions.create(key, current)
            : store.sessions.renew(key, current.renewedAt),
        destroy: (key) => store.sessions.end(key),
      },
    },
    app,
  );

  async function renew(ctx: Context, session: Session): Promise<void> {
    sessionOf(ctx).current = { ...session, renewedAt: now() };
    try {
      await sessionOf(ctx).manuallyCommit();
      showSession(ctx, session);
    } catch (error) {
      // It can wait: a store that cannot be written can still be read.
      if (!isOutage(error)) throw error;
    }
  }

  async function reconcile(ctx: Context): Promise<void> {
    const { current } = sessionOf(ctx);
    const shown = readProfile(ctx);
    ctx.state.session = current;
    if (!current) {
      if (!shown && !ctx.cookies.get(SESSION_COOKIE, { signed: false })) return;
      ctx.cookies.set(SESSION_COOKIE, null, UNSIGNED);
      showSession(ctx, undefined);
    } else if (now() - current.renewedAt > DAY) {
      await renew(ctx, current);
    } else if (
      shown?.id !== lastingId(current.player) ||
      shown.name !== current.player.name ||
      shown.avatar !== current.player.avatar
    ) {
      showSession(ctx, current);
    }
  }

  async function lookUp(ctx: Context): Promise<Session | undefined> {
    await load(ctx, () => reconcile(ctx));
    return ctx.state.session as Session | undefined;
  }

  return {
    findPlayer: async (ctx) => (await lookUp(ctx))?.player,
    async session(ctx, next) {
      await lookUp(ctx);
      refuseIfDrawnForAnother(ctx, currentLogin(ctx));
      await next();
    },
  };
}

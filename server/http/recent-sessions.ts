import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';
import { OWN_RANK_AGE_MS } from '../limits.js';
import type { Session } from '../store/sessions.js';
import { Cache } from '../use-cases/cache.js';

interface Found {
  readonly session?: Session;
  /** How many writes this server had served when the lookup began. */
  readonly writes: number;
}

const MOST_WRITERS = 10_000;
/** About the size of a board's row, which is the cache's unit. */
const CHARACTERS_A_ROW = 500;

/**
 * Sessions as they were up to ten seconds ago. One is looked up afresh once its player writes through this server, or
 * once the browser's cookies differ, which is how a score, a new name or a logout shows at once on any other.
 */
export class RecentSessions {
  private readonly cache: Cache;
  private readonly latestWrites = new LRUCache<number, number>({ max: MOST_WRITERS });
  private writes = 0;

  constructor(
    now: () => number,
    private readonly lookUp: (ctx: Context) => Promise<Session | undefined>,
  ) {
    this.cache = new Cache(now);
  }

  async find(ctx: Context): Promise<Session | undefined> {
    const { session, writes } = await this.found(ctx, OWN_RANK_AGE_MS);
    const hasWritten = session && (this.latestWrites.get(session.player.id) ?? 0) > writes;
    return hasWritten ? (await this.found(ctx, 0)).session : session;
  }

  noteWrite({ player }: Session): void {
    this.latestWrites.set(player.id, ++this.writes);
  }

  private found(ctx: Context, maxAgeMs: number): Promise<Found> {
    const cookies = ctx.get('cookie');
    const size = 1 + Math.floor(cookies.length / CHARACTERS_A_ROW);
    const { writes } = this;
    return this.cache.get(cookies, { maxAgeMs, size }, async () => ({
      session: await this.lookUp(ctx),
      writes,
    }));
  }
}

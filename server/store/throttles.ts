import { sql } from 'kysely';
import { FairQueue } from '../fair-queue.js';
import type { Allowance } from '../limits.js';
import type { Database } from './schema.js';

/** Counters that every server shares. */
export class Throttles {
  private readonly queue = new FairQueue();

  constructor(private readonly db: Database) {}

  /** Counts one attempt. Gives the milliseconds to wait when it is over the allowance, else zero. */
  attempt(key: string, allowance: Allowance, now: number): Promise<number> {
    // In turn, and read first, so that a flood of attempts past the allowance writes nothing.
    return this.queue.run(key, async () => {
      const row = await this.db.selectFrom('throttles').selectAll().where('key', '=', key).executeTakeFirst();
      const isSpent = row && row.count >= allowance.count && row.resets_at > now;
      return isSpent ? row.resets_at - now : this.count(key, allowance, now);
    });
  }

  private async count(key: string, allowance: Allowance, now: number): Promise<number> {
    const hasLapsed = sql`throttles.resets_at <= ${now}`;
    const { count, resets_at } = await this.db
      .insertInto('throttles')
      .values({ key, count: 1, resets_at: now + allowance.windowMs })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          count: sql`case when ${hasLapsed} then 1 else throttles.count + 1 end`,
          resets_at: sql`case when ${hasLapsed} then excluded.resets_at else throttles.resets_at end`,
        }),
      )
      .returning(['count', 'resets_at'])
      .executeTakeFirstOrThrow();
    return count > allowance.count ? resets_at - now : 0;
  }

  /** Takes back one attempt. */
  async refund(key: string): Promise<void> {
    await this.db
      .updateTable('throttles')
      .set({ count: sql`count - 1` })
      .where('key', '=', key)
      .execute();
  }

  async reset(key: string): Promise<void> {
    await this.db.deleteFrom('throttles').where('key', '=', key).execute();
  }

  async clearLapsed(now: number): Promise<void> {
    await this.db.deleteFrom('throttles').where('resets_at', '<=', now).execute();
  }
}

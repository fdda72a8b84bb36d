import type { Context } from 'koa';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { type AllowanceName, type Limits, SECOND } from '../limits.js';
import { tooMany } from '../refusal.js';
import { addressOf } from './network.js';
import { currentMember, senderOf } from './senders.js';

/** Charges a request for so many bytes, and refuses it if they are more than was left. */
export type Meter = (ctx: Context, bytes: number) => Promise<unknown>;

/** The allowances that each server counts for itself. There is one count of each, whichever routes spend it. */
export class Allowances {
  private readonly counters = new Map<AllowanceName, RateLimiterMemory>();

  constructor(private readonly limits: Limits) {}

  /** Refuses once the allowance is spent. Gives how much of it the key has used. */
  async spend(name: AllowanceName, key: string | number = '', amount = 1): Promise<number> {
    const { count, windowMs } = this.limits[name];
    const counter =
      this.counters.get(name) ?? new RateLimiterMemory({ points: count, duration: windowMs / SECOND });
    this.counters.set(name, counter);
    const { consumedPoints } = await counter
      .consume(key, amount)
      .catch(({ msBeforeNext }: RateLimiterRes) => {
        throw tooMany(this.limits, name, msBeforeNext);
      });
    return consumedPoints;
  }

  readonly uploads: Meter = (ctx, bytes) => this.spend('uploadedBytesByPlayer', senderOf(ctx), bytes);

  /** The arcade's games have no quota, so whoever sends many is charged to their address too. */
  readonly games: Meter = async (ctx, bytes) => {
    const sent = await this.spend('submittedBytesByPlayer', senderOf(ctx), bytes);
    if (sent > this.limits.assuredBytes && !currentMember(ctx))
      await this.spend('submittedBytesByAddress', addressOf(ctx), bytes);
  };
}

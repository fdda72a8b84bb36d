import { finished } from 'node:stream';
import type { Context } from 'koa';
import { LARGE_BODY_BYTES, PENDING_BODY_BYTES, SECOND } from '../limits.js';
import { ProgramError, Refusal } from '../refusal.js';
import { MemoryBudget, tooBusy } from './memory-budget.js';
import { senderOf } from './senders.js';

/** What it costs to keep a chunk at all, so that a body sent a byte at a time is counted fairly. */
const CHUNK_OVERHEAD = 512;

const budget = new MemoryBudget<PendingBody>(PENDING_BODY_BYTES, SECOND, (body) => body.cutOff());

export const tooLarge = (limit: number): Refusal =>
  new Refusal('body-too-large', { cause: 'limit', values: { most: limit / 1024 } });

/** A request's body, from its first byte until it is parsed. */
export class PendingBody {
  length = 0;
  readonly sender: number | undefined;
  private chunks: Buffer[] = [];
  private refusal?: Refusal;
  private stopReceiving?: () => void;

  constructor(private readonly ctx: Context) {
    this.sender = senderOf(ctx);
  }

  /** Resolves once it has all arrived. After a refusal the rest is discarded, so that the client gets to read the answer. */
  async receive(limit: number): Promise<void> {
    const { req, request } = this.ctx;
    // Otherwise a flood would be read in full, only to be thrown away. Anyone's first body goes ahead.
    const isOneTooMany =
      request.length > LARGE_BODY_BYTES &&
      budget.isBusy(request.length) &&
      budget.hasHolder(({ sender }) => sender === this.sender);
    const keep = (chunk: Buffer): void => {
      this.length += chunk.length;
      if (this.length > limit) return this.refuse(tooLarge(limit));
      this.chunks.push(chunk);
      budget.add(this, chunk.length + CHUNK_OVERHEAD);
    };
    await new Promise<void>((resolve) => {
      this.stopReceiving = () => {
        req.off('data', keep);
        resolve();
      };
      if (isOneTooMany) return this.cutOff();
      req.on('data', keep);
      finished(req, (error) =>
        error
          ? this.refuse(new ProgramError('malformed-request', "The request's body was cut short."))
          : resolve(),
      );
    });
    if (this.refusal) throw this.refusal;
  }

  /** Hands over the bytes as they were sent, unless they had to give way while they waited. */
  take(): Buffer {
    if (this.refusal) throw this.refusal;
    const bytes = Buffer.concat(this.chunks);
    this.release();
    return bytes;
  }

  release(): void {
    this.chunks = [];
    budget.release(this);
  }

  /** Hangs up after the answer: even discarding the rest is work. */
  cutOff(): void {
    this.ctx.set('Connection', 'close');
    this.refuse(tooBusy());
  }

  private refuse(refusal: Refusal): void {
    this.refusal ??= refusal;
    this.release();
    this.stopReceiving?.();
  }
}

import { parse as parseForm } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import type { Context, Middleware } from 'koa';
import { FairQueue } from '../fair-queue.js';
import { LARGE_BODY_BYTES, SMALL_BODY_BYTES } from '../limits.js';
import { ProgramError, Refusal } from '../refusal.js';
import type { Meter } from './allowances.js';
import { parseJson } from './json.js';
import { PendingBody, tooLarge } from './pending-body.js';
import { inSendersTurn } from './senders.js';

declare module 'koa' {
  interface Request {
    /** What `body` read. */
    body?: unknown;
  }
}

interface BodyType {
  /** Without one, any `Content-Type` will do. */
  readonly mime?: string;
  readonly name: string;
  parse(bytes: Buffer): unknown;
}

const utf8 = new TextDecoder();

const TYPES = {
  json: { mime: 'application/json', name: 'JSON', parse: (bytes) => parseJson(utf8.decode(bytes)) },
  form: {
    mime: 'application/x-www-form-urlencoded',
    name: 'form data',
    parse: (bytes) => parseForm(utf8.decode(bytes)),
  },
  bytes: { name: 'data', parse: (bytes) => bytes },
} satisfies Record<string, BodyType>;

/** They run once a body is whole, so one that never ends holds no more memory than was sent. */
const INFLATERS = new Map([
  ['gzip', unzipSync],
  ['deflate', unzipSync],
  ['br', brotliDecompressSync],
]);

/** Only so many large bodies are parsed and stored at once. */
const largeBodies = new FairQueue(2);

/** Undefined if it grows past the limit. */
function inflate(sent: Buffer, encoding: string, limit: number): Buffer | undefined {
  try {
    return INFLATERS.get(encoding)?.(sent, { maxOutputLength: limit }) ?? sent;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/**
 * Reads a body of one type and at most so many bytes into `ctx.request.body`. Whatever guards the route goes before it.
 * The meter is charged for the body as inflated, before it is parsed, and once it is spent refuses it unread.
 */
export function body(type: keyof typeof TYPES, limit = SMALL_BODY_BYTES, meter?: Meter): Middleware {
  const { mime, name, parse }: BodyType = TYPES[type];

  async function unpack(ctx: Context, sent: Buffer, encoding: string): Promise<void> {
    try {
      const bytes = inflate(sent, encoding, limit);
      if (bytes !== sent) await meter?.(ctx, Math.max(0, (bytes?.length ?? limit) - sent.length));
      if (!bytes) throw tooLarge(limit);
      ctx.request.body = parse(bytes);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new ProgramError('malformed-request', `The request's body is not valid ${name}.`);
    }
  }

  /** Rests as long as it worked, which leaves time for pages. */
  async function unpackLarge(ctx: Context, pending: PendingBody, encoding: string): Promise<void> {
    await meter?.(ctx, 0);
    const began = performance.now();
    await unpack(ctx, pending.take(), encoding).finally(() => sleep(performance.now() - began));
  }

  return async (ctx, next) => {
    if (mime && ctx.request.type.trim().toLowerCase() !== mime)
      throw new ProgramError('unsupported-body', `The request's Content-Type must be ${mime}.`);
    const encoding = ctx.get('content-encoding').toLowerCase() || 'identity';
    if (encoding !== 'identity' && !INFLATERS.has(encoding))
      throw new ProgramError(
        'unsupported-body',
        "The request's Content-Encoding must be gzip, deflate or br.",
      );
    if (ctx.request.length > limit) throw tooLarge(limit);
    await meter?.(ctx, 0);
    const pending = new PendingBody(ctx);
    try {
      await pending.receive(limit);
      await meter?.(ctx, pending.length);
      const isLarge = (INFLATERS.has(encoding) ? limit : pending.length) > LARGE_BODY_BYTES;
      // It waits unparsed, where it is counted and can be cut off, and holds no place that others need.
      await inSendersTurn(ctx, () =>
        isLarge
          ? largeBodies.run(String(pending.sender), () => unpackLarge(ctx, pending, encoding).then(next))
          : unpack(ctx, pending.take(), encoding).then(next),
      );
    } finally {
      pending.release();
    }
  };
}

/** For a route whose JSON is optional. */
export function jsonIfAny(limit?: number): Middleware {
  const json = body('json', limit);
  return (ctx, next) =>
    (ctx.request.length || ctx.get('transfer-encoding') ? json(ctx, next) : next()) as Promise<void>;
}

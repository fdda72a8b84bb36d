import { parse as parseForm } from 'node:querystring';
import { finished } from 'node:stream';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import type { Context, Middleware } from 'koa';
import { LARGE_BODY_BYTES, SMALL_BODY_BYTES } from '../limits.js';
import { Refusal } from '../refusal.js';
import type { Meter } from './guards.js';
import { inTurn } from './heavy-work.js';
import { parseJson } from './json.js';
import { tooBusy, Unfinished } from './unfinished.js';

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

const tooLarge = (limit: number): Refusal =>
  new Refusal('body-too-large', `The request's body is over the limit of ${limit / 1024} KB.`);

/** The bytes as they were sent. After a refusal the rest is discarded, so that the client gets to read the answer. */
function receive(ctx: Context, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let length = 0;
    const arriving = new Unfinished(giveWay);

    /** Hangs up after the answer: even discarding the rest is work. */
    function giveWay(): void {
      ctx.set('Connection', 'close');
      stop(tooBusy());
    }

    function take(chunk: Buffer): void {
      length += chunk.length;
      if (length > limit) stop(tooLarge(limit));
      else arriving.add(chunk);
    }

    function stop(refusal?: Refusal): void {
      ctx.req.off('data', take);
      const chunks = arriving.release();
      if (refusal) reject(refusal);
      else resolve(Buffer.concat(chunks));
    }

    if (Unfinished.mustWait(ctx.request.length)) return giveWay();
    ctx.req.on('data', take);
    finished(ctx.req, (error) =>
      stop(error ? new Refusal('malformed-request', "The request's body was cut short.") : undefined),
    );
  });
}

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
 * Each meter in turn is charged for the body as inflated, before it is parsed, and one that is spent refuses it unread.
 */
export function body(type: keyof typeof TYPES, limit = SMALL_BODY_BYTES, ...meters: Meter[]): Middleware {
  const { mime, name, parse }: BodyType = TYPES[type];

  async function charge(ctx: Context, bytes: number): Promise<void> {
    for (const meter of meters) await meter(ctx, bytes);
  }

  async function unpack(ctx: Context, sent: Buffer, encoding: string): Promise<unknown> {
    const bytes = inflate(sent, encoding, limit);
    if (bytes !== sent) await charge(ctx, Math.max(0, (bytes?.length ?? limit) - sent.length));
    if (!bytes) throw tooLarge(limit);
    return parse(bytes);
  }

  async function read(ctx: Context, encoding: string): Promise<unknown> {
    const sent = await receive(ctx, limit);
    await charge(ctx, sent.length);
    const mayBeLarge = (INFLATERS.has(encoding) ? limit : sent.length) > LARGE_BODY_BYTES;
    return mayBeLarge ? inTurn(sent.length, () => unpack(ctx, sent, encoding)) : unpack(ctx, sent, encoding);
  }

  return async (ctx, next) => {
    if (mime && ctx.request.type.trim().toLowerCase() !== mime)
      throw new Refusal('unsupported-body', `The request's Content-Type must be ${mime}.`);
    const encoding = ctx.get('content-encoding').toLowerCase() || 'identity';
    if (encoding !== 'identity' && !INFLATERS.has(encoding))
      throw new Refusal('unsupported-body', "The request's Content-Encoding must be gzip, deflate or br.");
    if (ctx.request.length > limit) throw tooLarge(limit);
    await charge(ctx, 0);
    ctx.request.body = await read(ctx, encoding).catch((error: unknown) => {
      throw error instanceof Refusal
        ? error
        : new Refusal('malformed-request', `The request's body is not valid ${name}.`);
    });
    await next();
  };
}

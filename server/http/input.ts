import { bodyParser } from '@koa/bodyparser';
import type { Context, Middleware } from 'koa';
import type { z } from 'zod';
import { SMALL_BODY_BYTES } from '../limits.js';
import { Refusal } from '../refusal.js';

const TYPES = {
  json: { mime: 'application/json', name: 'JSON' },
  form: { mime: 'application/x-www-form-urlencoded', name: 'form data' },
};

/** Parses a body of one type and at most so many bytes. */
export function body(type: keyof typeof TYPES, bytes = SMALL_BODY_BYTES): Middleware {
  const { mime, name } = TYPES[type];
  const parse = bodyParser({
    enableTypes: [type],
    jsonLimit: bytes,
    formLimit: bytes,
    onError(error, ctx) {
      // Discards the rest, so that a client that is still sending gets to read the answer.
      ctx.req.unpipe().resume();
      throw 'status' in error && error.status === 413
        ? new Refusal('body-too-large', `The request's body is over the limit of ${bytes / 1024} KB.`)
        : new Refusal('malformed-request', `The request's body is not valid ${name}.`);
    },
  });
  return (ctx, next) => {
    if (ctx.request.type.trim().toLowerCase() !== mime) {
      throw new Refusal('unsupported-body', `The request's Content-Type must be ${mime}.`);
    }
    return parse(ctx, next);
  };
}

/** Checks input from outside, naming the field that is wrong. */
export function read<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  throw new Refusal('malformed-request', `${path.join('.') || 'The request'}: ${message}`.slice(0, 200));
}

/** Whether the caller is a script rather than a person's navigation. */
export function wantsJson(ctx: Context): boolean {
  return (
    ctx.path.startsWith('/api/') ||
    ctx.path === '/healthz' ||
    ctx.accepts('html', 'json') === 'json' ||
    (ctx.method === 'POST' && ctx.path === '/leaderboard.php')
  );
}

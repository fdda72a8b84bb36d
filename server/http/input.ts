import type { Context } from 'koa';
import type { z } from 'zod';
import { ProgramError } from '../refusal.js';

export { body, jsonIfAny } from './body.js';

/** Checks input from outside, naming the field that is wrong. */
export function read<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  throw new ProgramError('malformed-request', `${path.join('.') || 'The request'}: ${message}`.slice(0, 200));
}

/** Whether the caller is a script rather than a person's navigation. */
export function wantsJson(ctx: Context): boolean {
  return (
    ctx.path.startsWith('/api/') ||
    ['/healthz', '/oembed'].includes(ctx.path) ||
    ctx.accepts('html', 'json') === 'json' ||
    (ctx.method === 'POST' && ctx.path === '/leaderboard.php')
  );
}

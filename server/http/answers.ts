// Bounds the memory of answers that their clients are slow to read, on every route.
import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Middleware } from 'koa';
import { DECK_BYTES, LARGE_BODY_BYTES, MEGABYTE, SECOND, UNSENT_ANSWER_BYTES } from '../limits.js';
import { MemoryBudget, tooBusy } from './memory-budget.js';

/** A request that waits behind another on its connection, without its body. */
const WAITING_REQUEST_BYTES = 8 * 1024;
/** A download holds one picture, sound or deck at a time, or a few games. */
const STREAM_BYTES = 4 * MEGABYTE;
const RETRY_MS = 50;

const budget = new MemoryBudget<Socket>(UNSENT_ANSWER_BYTES, 2 * SECOND, (socket) => socket.destroy());

/** A client may send many requests without reading an answer, and Node would have them all answered at once. */
async function waitForEarlierAnswers({ req, res, request, socket }: Context): Promise<void> {
  const bytes = WAITING_REQUEST_BYTES + Math.min(request.length || 0, LARGE_BODY_BYTES);
  const turn = new Promise((resolve) => {
    res.once('socket', resolve);
    req.once('close', resolve);
  });
  if (!socket.destroyed) budget.add(socket, bytes);
  await turn;
  budget.release(socket, bytes);
}

/** Turns the body into what will be sent, and gives its size. */
function measure(ctx: Context): number {
  const body: unknown = ctx.body;
  if (body instanceof Readable) return STREAM_BYTES;
  if (body === undefined || body === null) return 0;
  if (Buffer.isBuffer(body)) return body.length;
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  // A string would be kept beside its bytes.
  ctx.body = text.length > LARGE_BODY_BYTES ? Buffer.from(text) : text;
  return ctx.length;
}

export const boundAnswers: Middleware = async (ctx, next) => {
  const { res, socket } = ctx;
  if (!res.socket) await waitForEarlierAnswers(ctx);
  if (socket.destroyed) return;
  await next();
  const bytes = measure(ctx);
  // The system takes a small answer off our hands, and a connection has only one at a time.
  if (bytes <= LARGE_BODY_BYTES || socket.destroyed) return;
  res.once('close', () => budget.release(socket, bytes));
  budget.add(socket, bytes);
};

/** Before building what may be a large answer: gives those under way their time to finish. */
export async function waitForMemory({ socket }: Context): Promise<void> {
  while (!socket.destroyed && budget.isBusy(DECK_BYTES)) await sleep(RETRY_MS);
  if (socket.destroyed) throw tooBusy();
}

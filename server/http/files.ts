import type { Context } from 'koa';
import { Refusal } from '../refusal.js';

/** Reads a body that is one file, of at most so many bytes. */
export async function receiveFile(ctx: Context, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of ctx.req.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (Math.max(bytes, ctx.request.length ?? 0) > mostBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Refusal('malformed-request', 'The file did not arrive whole.');
  }
  const file = Buffer.concat(chunks);
  if (file.length === bytes) return file;
  // Discards the rest, so that a client that is still sending gets to read the answer.
  ctx.req.resume();
  throw new Refusal('body-too-large', `The file is over the limit of ${mostBytes / 1024} KB.`);
}

/** Answers with a file, or with the one range of it that is asked for. Safari plays no sound without that. */
export function sendFile(ctx: Context, type: string, file: Buffer): void {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/.exec(ctx.get('range')) ?? [];
  const start = first ? Number(first) : Math.max(0, file.length - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, file.length) : file.length;
  ctx.set({ 'Content-Type': type, 'Accept-Ranges': 'bytes' });
  if (!first && !last) {
    ctx.body = file;
  } else if (start < end) {
    ctx.status = 206;
    ctx.set('Content-Range', `bytes ${start}-${end - 1}/${file.length}`);
    ctx.body = file.subarray(start, end);
  } else {
    ctx.status = 416;
    ctx.set({ 'Content-Range': `bytes */${file.length}`, 'Cache-Control': 'no-store' });
  }
}

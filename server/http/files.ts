import type { Context } from 'koa';
import type { Medium } from '../media/medium.js';

/** Answers with a file, or with the one range of it that is asked for. Safari plays no sound without that. */
function sendFile(ctx: Context, type: string, file: Buffer): void {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/.exec(ctx.get('range')) ?? [];
  const start = first ? Number(first) : Math.max(0, file.length - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, file.length) : file.length;
  ctx.set({ 'Content-Type': type, 'Accept-Ranges': 'bytes' });
  if (!first && !last) {
    ctx.body = file;
  } else if (start < end) {
    ctx.status = 206;
    ctx.set('Content-Range', `bytes ${start}-${end - 1}/${file.length}`);
    // A copy, since a view would keep the whole file in memory for a slow reader.
    ctx.body = Buffer.from(file.subarray(start, end));
  } else {
    ctx.status = 416;
    ctx.set({ 'Content-Range': `bytes */${file.length}`, 'Cache-Control': 'no-store' });
  }
}

/** Answers with somebody's file, which never changes. Opened at its own address, it can neither run nor load anything. */
export function sendUpload(ctx: Context, { type, content }: Medium): void {
  // An SVG has styles and pictures inside it.
  const allowed = type === 'image/svg+xml' ? "style-src 'unsafe-inline'; img-src data:; " : '';
  ctx.set({
    // A shared cache would go on handing it out once it is deleted.
    'Cache-Control': 'private, max-age=31536000, immutable',
    'Content-Security-Policy': `default-src 'none'; ${allowed}sandbox`,
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
  sendFile(ctx, type, content);
}

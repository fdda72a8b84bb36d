import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Middleware } from 'koa';

/** The scripts of other people's games, by path. Each is named by its content, and any site may load it. */
export function gameScripts(scripts: ReadonlyMap<string, Buffer>): Middleware {
  const encoded = new Map(
    Array.from(scripts, ([path, code]) => [
      path,
      { br: brotliCompressSync(code), gzip: gzipSync(code), identity: code },
    ]),
  );
  return async (ctx, next) => {
    const script = ['GET', 'HEAD'].includes(ctx.method) && encoded.get(ctx.path);
    if (!script) return next() as Promise<void>;
    const encoding = (['br', 'gzip'] as const).find((name) => ctx.acceptsEncodings(name));
    ctx.set({
      'Access-Control-Allow-Origin': '*',
      'Cache-Control': 'public, max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
      ...(encoding && { 'Content-Encoding': encoding }),
    });
    ctx.type = 'js';
    ctx.body = script[encoding ?? 'identity'];
  };
}

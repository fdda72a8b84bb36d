import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '../limits.js';

/** The build leaves a compressed copy of each text file beside it. */
const SUFFIXES = { br: '.br', gzip: '.gz' };

interface Contents {
  readonly body: Buffer;
  /** By content, since a file's time differs between servers and is lost in a package. */
  readonly etag: string;
}

/** Answers with the built site's files from memory. From disk, each would take several turns of a busy event loop. */
export class BuiltFiles {
  private readonly paths: ReadonlySet<string>;
  private readonly contents: LRUCache<string, Contents>;

  constructor(root: string) {
    const files = readdirSync(root, { recursive: true, encoding: 'utf8' });
    this.paths = new Set(files.map((file) => `/${file.replaceAll(sep, '/')}`));
    this.contents = new LRUCache({
      maxSize: 16 * MEGABYTE,
      sizeCalculation: ({ body }, path) => body.length + path.length,
      memoMethod(path) {
        const body = readFileSync(join(root, path));
        return { body, etag: `W/"${hash('sha256', body, 'base64url').slice(0, 16)}"` };
      },
    });
  }

  has(path: string): boolean {
    return this.paths.has(path) && /\.(?!br$|gz$)\w+$/.test(path);
  }

  send(ctx: Context, path: string): void {
    ctx.status = 200;
    ctx.set({ Vary: 'Accept-Encoding', ETag: this.contents.memo(path).etag });
    if (ctx.fresh) return void (ctx.status = 304);
    const [encoding, suffix = ''] =
      Object.entries(SUFFIXES).find(
        ([name, ending]) => ctx.acceptsEncodings(name) && this.paths.has(path + ending),
      ) ?? [];
    if (encoding) ctx.set('Content-Encoding', encoding);
    ctx.type = extname(path);
    ctx.body = this.contents.memo(path + suffix).body;
  }
}

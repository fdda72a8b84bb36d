import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { cached } from './cache.js';
import { fingerprint, writeWithFolders } from './files.js';

export type Target = 'served' | 'static';

/** The folder of files that are served as they are. */
export class Output {
  constructor(
    readonly target: Target,
    private readonly folder: string,
    private readonly compresses = target === 'served',
  ) {}

  /** Writes a file at an address. For the server, text is also compressed beside it. */
  async write(url: string, content: string | Uint8Array): Promise<string> {
    const path = join(this.folder, url);
    await writeWithFolders(path, content);
    if (this.compresses && /\.(js|css|svg|json|txt)$/.test(url)) {
      await writeFile(
        `${path}.br`,
        await cached(content, { format: 'br' }, () => promisify(brotliCompress)(content)),
      );
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    }
    return url;
  }

  /** Writes a file at an address that changes with its content, so that it can be cached for ever. */
  asset(name: string, content: string | Uint8Array): Promise<string> {
    return this.write(`/assets/${fingerprint(content)}/${name}`, content);
  }
}

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A plain file server until the test ends. `read` gives the content at a path, or nothing. */
export async function serveFiles(test, read, headers = {}) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://files').pathname.replace(/\/$/, '/index.html');
    const content = read(path);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(content === undefined ? 404 : 200, { 'content-type': type, ...headers }).end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const fromFolder = (folder) => (path) =>
  existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined;

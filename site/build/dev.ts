// `npm run dev`: the Koa app inside @web/dev-server, rebuilt and reloaded when a source changes.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { type DevServerConfig, startDevServer } from '@web/dev-server';
import type Koa from 'koa';
import { readConfig } from '../../server/config.js';
import { createLog } from '../../server/log.js';

type Plugin = NonNullable<DevServerConfig['plugins']>[number];
type Handler = ReturnType<Koa['callback']>;

const SETTLE_MS = 150;
const RELOAD_SCRIPT = '/__web-dev-server__reload.js';

const GENERATE = 'tsx components/build/generate.ts';

// The server imports generated sources too.
execSync(GENERATE, { stdio: 'inherit' });
const { openArcade } = await import('../../server/arcade.js');
const config = readConfig(process.env);
const arcade = await openArcade(config, createLog());
const siteDir = (build: number): string => `dist/dev/${build}`;
let builds = 0;

/** In a process of its own: Eleventy and the element registry would keep the old elements. */
async function rebuild(): Promise<Handler | undefined> {
  const command = `${GENERATE} && tsx site/build/served.ts ${siteDir(builds + 1)} ${RELOAD_SCRIPT}`;
  const [code] = (await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')) as [number];
  if (code !== 0) return undefined;
  rmSync(siteDir(builds), { recursive: true, force: true });
  return arcade.createApp(siteDir(++builds)).callback();
}

let handle = await rebuild();

const liveReload: Plugin = {
  name: 'live-reload',
  injectWebSocket: true,
  serve: ({ path }) =>
    path === RELOAD_SCRIPT
      ? `import { webSocket } from '/__web-dev-server__web-socket.js';
         webSocket.addEventListener('message', ({ data }) => data === '{"type":"rebuilt"}' && location.reload());`
      : undefined,
  serverStart({ fileWatcher, webSockets }) {
    let timer: NodeJS.Timeout | undefined;
    let queue = Promise.resolve();
    const refresh = async (): Promise<void> => {
      handle = (await rebuild()) ?? handle;
      webSockets?.send('{"type":"rebuilt"}');
    };
    fileWatcher.add(['components', 'docs', 'site']).on('change', (path: string) => {
      if (/\.generated\.ts$|[\\/]dist[\\/]/.test(path)) return;
      clearTimeout(timer);
      timer = setTimeout(() => void (queue = queue.then(refresh)), SETTLE_MS);
    });
  },
};

await startDevServer({
  readCliArgs: false,
  readFileConfig: false,
  logStartMessage: false,
  config: {
    port: config.port,
    // The short form binds loopback alone; the dev server takes "127.0.0.1" to mean every interface.
    hostname: config.host === '127.0.0.1' ? '127.1' : config.host,
    plugins: [liveReload],
    middleware: [
      async (ctx, next) => {
        if (ctx.path.startsWith('/__web-dev-server__')) return next() as Promise<void>;
        if (!handle) return void (ctx.body = 'The build failed: see the terminal.');
        ctx.respond = false;
        await handle(ctx.req, ctx.res);
      },
    ],
  },
});
console.log(`Pairs Arcade is running at http://${config.host}:${config.port}`);

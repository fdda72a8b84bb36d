import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { openArcade } from '../arcade.js';
import type { Config } from '../config.js';
import { LIMITS, SECOND } from '../limits.js';
import { createLog } from '../log.js';
import { OperatorError } from '../refusal.js';
import { EVERY_INTERFACE, lanUrls, urlOf } from './addresses.js';

const GRACE_MS = 20 * SECOND;
const PARENT_CHECK_MS = 200;
/** Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 65 * SECOND;

/** Takes no more connections, and resolves when the requests in flight have been answered. */
async function drain(server: Server): Promise<void> {
  server.prependListener('request', (_, response) => response.setHeader('Connection', 'close'));
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Resolves on SIGTERM or SIGINT, whether it is sent to this process or to the npm that started it. */
function askedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    // npm passes the signal to a shell in between, and Debian's dies without passing it on.
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(undefined), PARENT_CHECK_MS).unref();
  });
}

function announce({ host }: Config, port: number): void {
  if (host !== EVERY_INTERFACE) return console.log(`Pairs Arcade is running at ${urlOf(host, port)}`);
  const urls = lanUrls(port);
  const others = urls.length
    ? `Others on this network can open ${urls.join(' or ')}`
    : 'This machine is on no network, so nobody else can reach it yet.';
  console.log(`Pairs Arcade is running at ${urlOf('127.0.0.1', port)}\n${others}`);
}

/** Serves until it is asked to stop. */
export async function serve(config: Config, siteDir: string, limits = LIMITS): Promise<void> {
  // With memory to spare, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const arcade = await openArcade(config, createLog(), limits);
  try {
    const stopped = askedToStop();
    const server = arcade.createApp(siteDir).listen(config.port, config.host);
    server.keepAliveTimeout = KEEP_ALIVE_MS;
    await once(server, 'listening').catch((error: Error) => {
      throw new OperatorError(`HOST and PORT name an address that cannot be listened on: ${error.message}.`);
    });
    announce(config, (server.address() as AddressInfo).port);
    await stopped;
    await drain(server);
  } finally {
    await arcade.close();
  }
}

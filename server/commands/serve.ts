import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { openArcade } from '../arcade.js';
import type { Config } from '../config.js';
import { LIMITS, SECOND } from '../limits.js';
import { createLog } from '../log.js';
import { OperatorError } from '../refusal.js';

const GRACE_MS = 20 * SECOND;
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

/** Serves until SIGTERM or SIGINT. */
export async function serve(config: Config, siteDir: string, limits = LIMITS): Promise<void> {
  // With memory to spare, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const arcade = await openArcade(config, createLog(), limits);
  try {
    const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    const server = arcade.createApp(siteDir).listen(config.port, config.host);
    server.keepAliveTimeout = KEEP_ALIVE_MS;
    await once(server, 'listening').catch((error: Error) => {
      throw new OperatorError(`HOST and PORT name an address that cannot be listened on: ${error.message}.`);
    });
    const host = config.host.includes(':') ? `[${config.host}]` : config.host;
    console.log(`Pairs Arcade is running at http://${host}:${(server.address() as AddressInfo).port}`);
    await stopped;
    await drain(server);
  } finally {
    await arcade.close();
  }
}

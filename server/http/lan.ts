import type { Context } from 'koa';
import { EVERY_INTERFACE, lanUrls } from '../commands/addresses.js';

/**
 * With `--lan`, somebody who opens the arcade on its own machine needs another address to hand out. Nobody else is told
 * it, and behind a proxy there is none.
 */
export const lanOrigins =
  ({ host, trustProxy }: { readonly host?: string; readonly trustProxy: number }) =>
  ({ socket: { remoteAddress, localPort } }: Context): string | undefined =>
    host === EVERY_INTERFACE && !trustProxy && remoteAddress === '127.0.0.1' && localPort
      ? lanUrls(localPort)[0]
      : undefined;

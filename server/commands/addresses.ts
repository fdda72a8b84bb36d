import { networkInterfaces } from 'node:os';
import type { Config } from '../config.js';

/** The host that `--lan` listens on. */
export const EVERY_INTERFACE = '0.0.0.0';

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where other devices on this machine's networks can reach a server that listens on every interface. */
export const lanUrls = (port: number): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(address, port));

/** The address for a link that is handed to somebody. */
export function linkOrigin({ publicUrl, host, port }: Config): string {
  if (publicUrl) return new URL(publicUrl).origin;
  return host === EVERY_INTERFACE ? (lanUrls(port)[0] ?? urlOf('127.0.0.1', port)) : urlOf(host, port);
}

import { isIPv6 } from 'node:net';
import type { Context } from 'koa';

/** What one household or school has: an IPv4 address, or all the IPv6 addresses that share their first 64 bits. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Whose allowance a request spends, where a limit is by address. */
export const addressOf = (ctx: Context): string => networkOf(ctx.ip);

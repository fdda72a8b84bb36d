import type { Context } from 'koa';
import { z } from 'zod';

const SITE = 'http://site.invalid';

/** An address as a browser would read it, if that is a path on this site. */
function localPath(address: string): string | undefined {
  const url = address.startsWith('/') && URL.canParse(address, SITE) ? new URL(address, SITE) : undefined;
  // `/.//example.com` becomes `//example.com`, which names another host.
  if (url?.origin !== SITE || url.pathname.startsWith('//')) return undefined;
  return url.pathname + url.search + url.hash;
}

const formQuery = z.object({
  /** Where the form leads, without a language's prefix. */
  next: z.string().max(500).transform(localPath).catch(undefined),
  /** What a profile must have there. */
  needs: z.literal('password').optional().catch(undefined),
  invite: z.string().max(100).optional().catch(undefined),
});

/** What the registration, login and recovery forms carry from the link that led to them. */
export type FormQuery = z.infer<typeof formQuery>;

/** From the form's fields, or else the address. A value that cannot be used is dropped. */
export function readFormQuery(ctx: Context): FormQuery {
  return formQuery.parse({ next: '', ...ctx.query, ...(ctx.request.body as object | undefined) });
}

/** For the end of a link: empty, or with its `?`. */
export function searchOf(query: FormQuery): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length ? `?${String(new URLSearchParams(given))}` : '';
}

import { readFileSync } from 'node:fs';

/** One browser as release 1 left it: after a guest, after the player who came next, and in the static build. */
export const RELEASED = JSON.parse(readFileSync('test/fixtures/release-1/shared-browser.json', 'utf8'));

const asList = (record) => Object.entries(record).map(([name, value]) => ({ name, value }));

/** The options for a browser that has these cookies and this storage. */
export function releasedBrowser(url, { cookies, storage }, path = '/') {
  const { hostname: domain, origin } = new URL(url);
  return {
    storageState: {
      cookies: asList(cookies).map((cookie) => ({ ...cookie, domain, path })),
      origins: [{ origin, localStorage: asList(storage) }],
    },
  };
}

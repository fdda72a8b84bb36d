import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CookieJar } from 'tough-cookie';
import { sqliteFile } from '../../server/store/sqlite.js';
import { emptyLocation, startArcade } from '../support/arcade.js';

const FIXTURE = 'test/fixtures/release-1';
const released = JSON.parse(readFileSync(`${FIXTURE}/server.json`, 'utf8'));
const SITE = 'https://arcade.region.example.com';

/** A browser that reaches the arcade through a proxy that ends TLS. */
function overTls(arcade) {
  const jar = new CookieJar(undefined, { prefixSecurity: 'strict' });
  return {
    jar,
    names: () =>
      jar
        .getCookiesSync(SITE)
        .map(({ key }) => key)
        .sort(),
    /** What a neighbour under the same domain can do. */
    plant: (cookie) =>
      jar.setCookieSync(`${cookie}; domain=region.example.com`, 'https://other.region.example.com'),
    async request(method, path, body?) {
      const headers = { 'x-forwarded-proto': 'https', cookie: jar.getCookieStringSync(SITE) };
      const reply = await arcade.guest().request(method, path, { ...body, headers });
      for (const cookie of reply.cookies) jar.setCookieSync(cookie, SITE);
      return reply;
    },
  };
}

const startBehindProxy = (t, location?) => startArcade(t, { location, trustProxy: 1 });
const ALL = ['browser', 'profile', 'profile.sig', 'session'].map((name) => `__Host-pairs-${name}`);

for (const first of ['/', '/api/me']) {
  test(`the cookies of release 1 take their new names at ${first}, with the session and the round`, async (t) => {
    const location = await emptyLocation();
    copyFileSync(`${FIXTURE}/arcade.sqlite`, sqliteFile(location.dataDir));
    const arcade = await startBehindProxy(t, location);
    arcade.advance(released.now - arcade.services.now());
    const browser = overTls(arcade);
    for (const cookie of released.cookies) browser.jar.setCookieSync(cookie, SITE);

    assert.deepEqual((await browser.request('GET', '/elements/pairs-elements.js')).cookies, []);
    assert.match((await browser.request('GET', first)).text, /Zoë 🐺/);
    assert.deepEqual(browser.names(), ALL);
    assert.equal(
      (await browser.request('POST', '/leaderboard.php', { json: released.waiting })).data.score,
      9000,
    );
    await browser.request('POST', '/logout/');
    assert.deepEqual(browser.names(), ['__Host-pairs-browser']);
  });
}

test('a session that a neighbouring host plants logs nobody in', async (t) => {
  const arcade = await startBehindProxy(t);
  const neighbour = overTls(arcade);
  await neighbour.request('POST', '/registration.php', { form: { username: 'Eve' } });
  const [newKind] = neighbour.jar.getCookiesSync(SITE).filter(({ key }) => key.endsWith('session'));
  const [oldKind] = (await arcade.player('Old')).jar
    .getCookiesSync(arcade.url)
    .filter(({ key }) => key.endsWith('session'));

  const newcomer = overTls(arcade);
  newcomer.plant(`pairs-session=${newKind.value}`);
  assert.equal((await newcomer.request('GET', '/api/me')).status, 401);

  const visitor = overTls(arcade);
  await visitor.request('GET', '/');
  visitor.plant(`pairs-session=${oldKind.value}`);
  assert.equal((await visitor.request('GET', '/api/me')).status, 401);
});

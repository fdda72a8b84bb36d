import assert from 'node:assert/strict';
import { get } from 'node:https';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { HOST_NAME } from '../support/browsers.js';
import { skipWithout } from '../support/programs.js';
import { apache, startApache } from './apache.js';
import { clearLevels, shownScore } from './pairs-player.js';
import { button, leaderboardRow, link, openPage, register } from './support.js';

const COOKIES = ['pairs-session', 'pairs-profile', 'pairs-profile.sig', 'pairs-browser'];

for (const scheme of ['http', 'https']) {
  test(
    `the main job through Apache over ${scheme}, with forged X-Forwarded headers`,
    { skip: skipWithout(apache, 'Apache') },
    async (t) => {
      const isSecure = scheme === 'https';
      const arcade = await startArcade(t, { realTime: true, trustProxy: 1 });
      const ports = await startApache(t, arcade.url, isSecure);
      const plainUrl = `http://${HOST_NAME}:${ports.http}`;
      const page = await openPage(t, `${scheme}://${HOST_NAME}:${ports[scheme]}`, {
        otherOrigins: [plainUrl],
        ignoreHTTPSErrors: true,
        reducedMotion: 'reduce',
        extraHTTPHeaders: {
          'X-Forwarded-For': '127.0.0.9',
          'X-Forwarded-Host': 'other.test',
          'X-Forwarded-Proto': isSecure ? 'http' : 'https',
        },
      });
      await page.goto(plainUrl);
      assert.equal(await page.evaluate(() => window.isSecureContext), isSecure);
      await register(page, 'Ada');
      await link(page, 'Click here to play').click();
      await clearLevels(page, 6);
      const score = await shownScore(page);
      await button(page, 'Challenge a friend').click();
      await page.getByText('The link is copied.').waitFor();
      await button(page, 'Close').click();
      await button(page, 'Submit').click();
      assert.equal((await leaderboardRow(page, 'Ada')).at(-2), score);

      const cookies = await page.context().cookies();
      assert.deepEqual(
        Object.fromEntries(cookies.map(({ name, secure }) => [name, secure])),
        Object.fromEntries(COOKIES.map((name) => [isSecure ? `__Host-${name}` : name, isSecure])),
      );
      assert.deepEqual(new Set(arcade.logs.map(({ ip }) => ip)), new Set(['127.0.0.1']));
    },
  );
}

test(
  'Apache answers for a shared board, and never for a player’s own',
  { skip: skipWithout(apache, 'Apache'), timeout: 60_000 },
  async (t) => {
    const arcade = await startArcade(t, { realTime: true, trustProxy: 1 });
    const { https: port } = await startApache(t, arcade.url, true);
    const [ada, ben] = [await arcade.player('Ada'), await arcade.player('Ben')];
    for (const player of [ada, ben]) await player.playPairs();
    let reached = 0;
    arcade.server.on('request', () => reached++);

    async function ask(path, player?) {
      const headers = player && { cookie: player.jar.getCookieStringSync(player.url) };
      const reply = await new Promise((resolve) =>
        get({ host: '127.0.0.1', port, path, headers, rejectUnauthorized: false }, resolve),
      );
      assert.equal(reply.headers['strict-transport-security'], 'max-age=31536000');
      assert.ok(player || !reply.headers['set-cookie']);
      return { status: reply.statusCode, ...(await json(reply).catch(() => undefined)) };
    }

    for (const path of ['/api/leaderboard?board=pairs', '/fr/api/leaderboard?board=pairs']) {
      for (let turn = 0; turn < 3; turn++) {
        const names = [];
        for (const reader of [undefined, ada, undefined, ben]) names.push((await ask(path, reader)).me?.name);
        assert.deepEqual(names, [undefined, 'Ada', undefined, 'Ben']);
      }
      reached = 0;
      for (let poll = 0; poll < 30; poll++) assert.equal((await ask(path)).total, 2);
      assert.ok(reached < 15, `${reached} of 30 polls reached the arcade.`);
    }

    // A board that has not changed is still whole once Apache has renewed its copy.
    for (reached = 0; reached < 3;) assert.equal((await ask('/api/leaderboard?board=pairs')).total, 2);
    assert.equal((await ask('/api/leaderboard?board=pairs')).total, 2);

    // Within a second it has a new score, and says so if the arcade is down.
    await (await arcade.player('Cy')).playPairs();
    while ((await ask('/api/leaderboard?board=pairs')).total < 3);
    arcade.server.close().closeAllConnections();
    while ((await ask('/api/leaderboard?board=pairs')).status === 200);
  },
);

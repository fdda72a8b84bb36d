import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { HOST_NAME } from '../support/browsers.js';
import { skipWithout } from '../support/programs.js';
import { apache, startApache } from './apache.js';
import { clearLevels, shownScore } from './pairs-player.js';
import { button, leaderboardRow, link, openPage, register } from './support.js';

const COOKIES = ['pairs-session', 'pairs-profile', 'pairs-profile.sig', 'pairs-browser', 'pairs-scored'];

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

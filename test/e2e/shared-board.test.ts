import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { playOneLevel } from './pairs-player.js';
import { button, leaderboardRow, link, openPage, register } from './support.js';

test('an open board polls with no cookie, and has at once a score from another tab', async (t) => {
  // Its clock stands still, so the shared page does not get the score.
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  await register(page, 'Ada');
  const haveCookies = [];
  arcade.server.prependListener('request', ({ url, headers }) => {
    if (url.startsWith('/api/leaderboard')) haveCookies.push(Boolean(headers.cookie));
  });
  const polled = () => page.waitForResponse((reply) => reply.url().endsWith('&limit=20'));
  await page.goto('/leaderboard.php');
  await link(page, 'Be the first').waitFor();
  await polled();
  assert.deepEqual(haveCookies.slice(0, 2), [true, false]);

  const other = await page.context().newPage();
  await other.goto('/pairs.php');
  await playOneLevel(other);
  arcade.advance(600_000);
  await polled();
  await button(other, 'Submit').click();
  assert.equal((await leaderboardRow(page, 'Ada'))[2], 'Ada You');
});

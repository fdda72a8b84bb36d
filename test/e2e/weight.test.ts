import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { button, openPage, register, weigh } from './support.js';

test('pairs.php is at most 70 KB on a cold cache, and nothing moves as it loads', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.addInitScript(`window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries().map(({ value }) => value)))
      .observe({ type: 'layout-shift', buffered: true });`);
  const { total, script } = await weigh(page, '/pairs.php');
  t.diagnostic(`${total} bytes, ${script} of script`);
  assert.ok(total <= 70_000, `${total} bytes in all`);
  assert.deepEqual(await page.evaluate('shifts'), []);
});

test('a second visit makes one request before Start', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url);
  await register(page, 'Ada');
  await page.goto('/pairs.php', { waitUntil: 'networkidle' });
  await page.goto('about:blank');
  arcade.logs.length = 0;
  await page.goto('/pairs.php', { waitUntil: 'networkidle' });
  await button(page, 'Start the game').waitFor();
  assert.deepEqual(
    arcade.logs.map(({ path, status }) => [path, status]),
    [['/pairs.php', 304]],
  );
});

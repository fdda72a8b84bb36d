import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtRoutes } from '../support/built-routes.js';
import { TRANSLATED } from '../../site/build/languages.js';
import { listGames } from '../../components/build/games.js';
import { startArcade } from '../support/arcade.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { button, openPage, register, weigh } from './support.js';

test('pairs.php is at most 85 KB on a cold cache, and nothing moves as it loads', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.addInitScript(`window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries().map(({ value }) => value)))
      .observe({ type: 'layout-shift', buffered: true });`);
  const { total, script } = await weigh(page, '/pairs.php');
  t.diagnostic(`${total} bytes, ${script} of script`);
  assert.ok(total <= 85_000, `${total} bytes in all`);
  assert.deepEqual(await page.evaluate('shifts'), []);
});

test('a second visit asks only for the page and its session before Start', async (t) => {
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
    [
      ['/pairs.php', 304],
      ['/api/session', 200],
    ],
  );
});

for (const [game, font] of [
  ['match-up', 'Press Start 2P'],
  ['simon', 'Londrina Solid'],
  ['chameleon', 'Sunshiney'],
  ['crash', 'Press Start 2P'],
  ['recall', 'Lilita One'],
]) {
  test(`the page of ${game} is at most 120 KB on a cold cache, with its font`, async (t) => {
    const page = await openPage(t, (await startArcade(t)).url);
    const { total, script } = await weigh(page, `/games/${game}/`);
    t.diagnostic(`${total} bytes, ${script} of script`);
    assert.ok(total <= 120_000, `${total} bytes in all`);
    assert.match(
      await page.evaluate(() => [...document.fonts].map(({ family }) => family).join()),
      RegExp(font),
    );
  });
}

test('an embed weighs no more than its game’s own page, or its room’s', async (t) => {
  const { url } = await startArcade(t);
  const { code } = await makeRoom(await accountAt(url), { game: 'pairs' });
  const totalOf = async (path) => (await weigh(await openPage(t, url), path)).total;
  for (const [embed, page] of [
    ...listGames().map(({ id, address = `/games/${id}/` }) => [`/embed/${id}/`, address]),
    [`/embed/room/${code}`, `/room/${code}`],
  ]) {
    const [own, limit] = [await totalOf(embed), await totalOf(page)];
    t.diagnostic(`${embed}: ${own} bytes, against ${limit}`);
    assert.ok(own <= limit, embed);
  }
});

test('a language adds at most 10 KB to any page, and nothing to an English one', async (t) => {
  const guest = (await startArcade(t)).guest();
  const sizeOf = async (path) =>
    Number((await guest.get(path, { headers: { 'accept-encoding': 'br' } })).headers.get('content-length'));
  /** A page's phrases are inside it, and its fonts are all else that depends on the language. */
  async function weighPage(path) {
    const { text } = await guest.get(path);
    const fonts = Array.from(text.matchAll(/as="font" href="([^"]+)"/g), ([, url]) => url);
    const sizes = await Promise.all([path, ...fonts].map(sizeOf));
    return { text, size: sizes.reduce((sum, size) => sum + size) };
  }
  const scriptsOf = (html) => html.match(/<script[^>]* src="[^"]+"/g);
  const added = [];
  for (const route of builtRoutes('dist/site', 'guest', TRANSLATED[0].prefix)) {
    const english = await weighPage(route);
    assert.doesNotMatch(english.text, /pairsLanguages/);
    for (const { prefix } of TRANSLATED) {
      const { text, size } = await weighPage(prefix + route);
      assert.deepEqual(scriptsOf(text), scriptsOf(english.text));
      added.push({ page: prefix + route, bytes: size - english.size });
    }
  }
  added.sort((one, other) => other.bytes - one.bytes);
  t.diagnostic(JSON.stringify(added.slice(0, 8)));
  assert.deepEqual(
    added.filter(({ bytes }) => !(bytes <= 10_000)),
    [],
  );
});

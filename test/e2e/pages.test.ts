import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { button, expectAccessible, leaderboardRow, link, openPage, register, SCREENS } from './support.js';

const styleOf = (locator, ...names) =>
  locator.evaluate((element, wanted) => wanted.map((name) => getComputedStyle(element)[name]), names);
const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test('every page has the navbar and the background, fits a phone, and passes axe', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { viewport: SCREENS.phone });
  for (const last of ['Register', 'Leaderboard']) {
    if (last === 'Leaderboard') await register(page, 'W'.repeat(20));
    for (const path of [
      '/',
      '/registration.php',
      '/pairs.php',
      '/leaderboard.php',
      '/login/',
      '/profile/',
      '/rooms/',
      '/nowhere',
    ]) {
      await page.goto(path, { waitUntil: 'networkidle' });
      assert.deepEqual(await page.locator('pairs-navbar a[name]').allInnerTexts(), [
        'Home',
        'Play Pairs',
        last,
      ]);
      const [position, width, centre, image] = await styleOf(
        page.locator('#main'),
        'position',
        'width',
        'backgroundPosition',
        'backgroundImage',
      );
      assert.deepEqual(
        [position, width, centre, await scrollsSideways(page)],
        ['absolute', '360px', '50% 50%', false],
        path,
      );
      assert.match(image, /arcade-unsplash\.jpg/);
      await expectAccessible(page);
    }
  }
});

test('a bad or taken name is explained under the input, and what was typed and built stays', async (t) => {
  const arcade = await startArcade(t);
  await arcade.player('Max');
  const page = await openPage(t, arcade.url);
  await page.goto('/registration.php');
  await page.getByRole('radio', { name: 'a halo', exact: true }).check();
  const input = page.getByLabel('Nickname');
  for (const [name, message] of [
    ['a<b!', 'cannot contain < ! – please choose a new name'],
    ['MAX', 'is taken'],
  ]) {
    await input.fill(name);
    await button(page, 'Register').click();
    const error = page.getByRole('alert').filter({ hasText: message });
    assert.ok((await error.boundingBox()).y > (await input.boundingBox()).y);
    assert.deepEqual([await input.inputValue(), await input.getAttribute('aria-invalid')], [name, 'true']);
    await expectAccessible(page);
  }
  assert.equal(await link(page, 'Log in').getAttribute('href'), '/login/');
  await register(page, 'Ada');
  assert.match(await page.locator('pairs-navbar img').getAttribute('src'), /halo/);
});

test('registration works with scripts off', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { javaScriptEnabled: false });
  await page.goto('/registration.php');
  await page.getByRole('radio', { name: 'red angry fangs horns' }).check();
  await page.getByLabel('Nickname').fill('a/b');
  await button(page, 'Register').click();
  await page.getByText('cannot contain /').waitFor();
  await register(page, 'Ada');
  assert.equal(
    await page.locator('pairs-navbar img').getAttribute('src'),
    '/avatars/v1-red-angry-fangs-horns.svg',
  );
});

test('the leaderboard: empty, paged, by level, with my rank, and live without moving the reader', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url, { viewport: SCREENS.phone });
  await page.clock.install();
  await register(page, 'Ada');
  await page.goto('/leaderboard.php');
  await link(page, 'Be the first').waitFor();
  assert.match(
    (await styleOf(page.locator('.leaderboard'), 'backgroundColor', 'boxShadow')).join(),
    /^rgb\(92, 92, 92\).* 5px/,
  );

  const ada = arcade.guest();
  for (const { name, value } of await page.context().cookies())
    ada.jar.setCookieSync(`${name}=${value}`, arcade.url);
  await ada.playPairs({ levels: 1 });
  for (let index = 1; index <= 24; index++)
    await (await arcade.player(`${'W'.repeat(17)} ${index}`)).playPairs({ levels: 2 });
  // As old as the reader's own rank may be.
  arcade.advance(15_000);
  await page.clock.runFor(17_000);
  await page.getByRole('cell', { name: '25', exact: true }).waitFor();
  assert.deepEqual(await leaderboardRow(page, 'Ada'), [
    '25',
    '',
    'Ada You',
    '600',
    '–',
    '–',
    '–',
    '–',
    '–',
    '600',
    'Watch',
  ]);
  assert.deepEqual([await page.locator('tbody tr').count(), await scrollsSideways(page)], [20, false]);
  await expectAccessible(page);
  const { y: top, height } = await page.getByRole('rowheader', { name: 'Ada' }).boundingBox();
  assert.ok(top + height <= SCREENS.phone.height, 'The reader’s row is in sight.');
  for (const [media, width, columns] of [
    ['screen', 320, 5],
    ['screen', 820, 11],
    ['print', 680, 11],
  ]) {
    await page.emulateMedia({ media });
    await page.setViewportSize({ width, height: 640 });
    const headers = await page.getByRole('columnheader').all();
    const last = await headers.at(-1).boundingBox();
    const name = await page.getByRole('rowheader').first().boundingBox();
    assert.deepEqual(
      [headers.length, last.x + last.width < width, name.width > 80],
      [columns, true, true],
      `${width}`,
    );
  }
  assert.deepEqual(await styleOf(page.getByRole('rowheader').first(), 'color'), ['rgb(0, 0, 0)']);
  await page.emulateMedia({ media: 'screen' });
  await page.setViewportSize(SCREENS.phone);

  const watch = link(page, `Watch ${'W'.repeat(17)} 12`);
  await watch.focus();
  const place = await watch.boundingBox();
  await (await arcade.player('W'.repeat(20))).playPairs();
  // The page may have asked just before the score came in.
  arcade.advance(1000);
  await page.clock.runFor(3000);
  assert.equal((await leaderboardRow(page, 'W'.repeat(20)))[0], '1');
  assert.ok(await watch.evaluate((element) => element.matches(':focus')));
  const { x, y } = await watch.boundingBox();
  assert.ok(Math.hypot(x - place.x, y - place.y) < 1, 'A page scrolls by whole pixels, so no closer.');

  await button(page, 'Next').click();
  assert.equal((await leaderboardRow(page, `${'W'.repeat(17)} 24`))[0], '25');
  await page.getByLabel('Rank by').selectOption('Level 1');
  await page.getByText('You are ranked 1 of 26').waitFor();
  await page.getByLabel('Game').selectOption('Match-up');
  await page.getByRole('columnheader', { name: 'Easy' }).waitFor();
});

test('at 320×568 the navbar is one row, and a game stays on the screen even if it wraps', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { viewport: { width: 320, height: 568 } });
  const navbarHeight = async () => (await page.locator('pairs-navbar').boundingBox()).height;
  await register(page, 'Ada');
  for (const prefix of ['/fr', '/de', '']) {
    await page.goto(`${prefix}/pairs.php`);
    assert.equal(await navbarHeight(), 44, prefix);
  }
  await page
    .locator('pairs-navbar')
    .evaluate((bar) => bar.style.setProperty('--pairs-font-size-navbar', '18px'));
  assert.equal(await navbarHeight(), 88);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 568);
});

test('the landing page has its three ways in, links big enough for a finger, and one to the privacy page', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { viewport: SCREENS.phone });
  await page.goto('/');
  assert.deepEqual(await page.locator('.ways h2').allInnerTexts(), ['Play', 'Make your own', 'Embed']);
  const links = await page
    .locator('.links a, .footnote a')
    .evaluateAll((all) => all.map(({ offsetHeight, href }) => ({ offsetHeight, href })));
  for (const { offsetHeight, href } of links) {
    assert.ok(offsetHeight >= 44, href);
    assert.ok((await page.request.get(href)).ok(), href);
  }
  assert.equal(await page.getByRole('link', { name: 'Privacy' }).getAttribute('href'), '/privacy/');
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { writeChallenge } from '../../site/scripts/challenge/link.js';
import { startArcade } from '../support/arcade.js';
import { perfectPairs, setsOf } from '../support/pairs-moves.js';
import { card, clearLevel, endMidLevel, playOneLevel, shownScore } from './pairs-player.js';
import { button, expectAccessible, expectFits, openPage, signUp, waitForState } from './support.js';

const faces = (page) =>
  page.getByRole('button', { name: /^Card/ }).evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
const result = (page) =>
  page
    .getByRole('table', { name: 'Side by side' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim())));
const progress = (page, name) =>
  page.getByRole('progressbar', { name }).evaluate(({ value }) => Math.round(value * 90));

async function stoppedClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test('after Pairs: a review, and a link on which a friend plays the same deal, unranked', async (t) => {
  const arcade = await startArcade(t, { realTime: true });
  const page = await openPage(t, arcade.url, {
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await signUp(page, 'Ada');
  await page.goto('/pairs.php');
  await button(page, 'Start the game').click();
  await clearLevel(page);
  const deal = await faces(page);
  await button(page, 'End game').click();
  const score = await shownScore(page);
  const attempts = await page
    .getByRole('row', { name: /^Total/ })
    .getByRole('cell')
    .nth(1)
    .innerText();

  await button(page, 'Review').click();
  await page.getByText(`A perfect memory would have cleared this level in ${attempts} attempts.`).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Challenge a friend').click();
  await page.getByText('The link is copied.').waitFor();
  await expectAccessible(page);
  const url = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  arcade.logs.length = 0;
  await friend.goto(url);
  await friend.getByRole('progressbar', { name: 'Ada' }).waitFor();
  await friend.getByText(`Ada challenges you to beat ${score} points on the same deal.`).waitFor();
  assert.equal(await button(friend, 'Practice').count(), 0);
  await expectFits(friend);
  await button(friend, 'Start the game').click();
  await friend.getByText('Unranked: this is a challenge').waitFor();
  await clearLevel(friend);
  assert.deepEqual(await faces(friend), deal);
  await expectFits(friend);
  await button(friend, 'End game').click();
  assert.deepEqual(
    (await result(friend)).map((row) => [row[0], row[3]]),
    [
      ['You', attempts],
      ['Ada', attempts],
    ],
  );
  await expectFits(friend);
  await expectAccessible(friend);
  assert.deepEqual(
    arcade.logs.filter(({ method }) => method !== 'GET'),
    [],
  );

  await friend.goto(url.slice(0, -6));
  await friend.getByText('This link is damaged').waitFor();
});

test('the share sheet is used where there is one', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { reducedMotion: 'reduce' });
  const shared = new Promise((resolve) => page.exposeFunction('onShare', resolve));
  await page.addInitScript('navigator.share = (data) => onShare(data.url)');
  await page.goto('/pairs.php');
  await playOneLevel(page);
  await button(page, 'Challenge a friend').click();
  assert.match(await shared, /\/challenge\/pairs\/#1\.[\w-]+$/);
});

test("the ghost keeps the challenger's pace, and waits while the friend pauses", async (t) => {
  const recording = {
    version: 1,
    game: 'pairs',
    rules: 1,
    options: {},
    seed: 'ghost',
    moves: perfectPairs('ghost', { levels: 2, msPerSet: 2000 }),
  };
  const page = await openPage(t, (await startArcade(t)).url, { reducedMotion: 'reduce' });
  await stoppedClock(page);
  await page.goto(`/challenge/pairs/#${await writeChallenge({ recording })}`);
  await button(page, 'Start the game').click();
  await page.clock.runFor(4200);
  assert.deepEqual([await progress(page, 'Your friend'), await progress(page, /^You$/)], [4, 0]);
  await button(page, 'Pause').click();
  await page.clock.runFor(60_000);
  await button(page, 'Resume').click();
  await clearLevel(page);
  assert.deepEqual([await progress(page, 'Your friend'), await progress(page, /^You$/)], [4, 6]);
  await button(page, 'End game').click();
  await page.getByText('Your friend wins this one.').waitFor();
});

test('a challenge at Match-up races from the first card', async (t) => {
  const { recording } = JSON.parse(readFileSync('test/fixtures/recordings/match-up.json', 'utf8'));
  const page = await openPage(t, (await startArcade(t)).url, { reducedMotion: 'reduce' });
  await stoppedClock(page);
  await page.goto(
    `/challenge/match-up/#${await writeChallenge({ recording, from: { name: 'Max', avatar: 'v1-red-round-grin' } })}`,
  );
  await page.getByText('Max challenges you to beat 0:23.34 on the same deal.').waitFor();
  await expectFits(page);
  await button(page, 'Play').click();
  await page.clock.runFor(20_000);
  assert.equal(await progress(page, 'Max'), 0);
  for (const { value } of recording.moves) await card(page, value).click();
  await waitForState(page, 'over');
  await page.getByText('You beat Max!').waitFor();
  assert.deepEqual((await result(page))[0].slice(0, 2), ['You', '0:00.00']);
  await button(page, 'Challenge a friend').waitFor();
  await page.clock.resume();
  await expectAccessible(page);
});

test('a challenger with no name is not given one in the middle of a sentence', async (t) => {
  const moves = perfectPairs('ghost', { levels: 1, msPerSet: 2000 });
  const recording = { version: 1, game: 'pairs', rules: 1, options: {}, seed: 'ghost', moves };
  const page = await openPage(t, (await startArcade(t)).url, { reducedMotion: 'reduce' });
  await stoppedClock(page);
  await page.goto(`/challenge/pairs/#${await writeChallenge({ recording })}`);
  await page.getByText('Your friend challenges you to beat 570 points on the same deal.').waitFor();
  await button(page, 'Start the game').click();
  for (const { value } of moves.slice(0, -1)) await card(page, value).click();
  await button(page, 'End game').click();
  assert.equal(await page.locator('#verdict').textContent(), 'You win this one!');
});

/** The row and column of each box, from 1. */
const places = (boxes) =>
  boxes.evaluateAll((elements) => {
    const corners = elements.map((element) => element.getBoundingClientRect());
    return corners.map((corner) =>
      ['top', 'left'].map(
        (side) => [...new Set(corners.map((each) => each[side]))].indexOf(corner[side]) + 1,
      ),
    );
  });

for (const [screen, viewport, columns, isStorageLost] of [
  ['an upright phone', { width: 360, height: 640 }, 2],
  ['an upright phone too short for an upright table', { width: 390, height: 540 }, 3],
  ['a desktop', { width: 1280, height: 720 }, 3],
  ['an upright phone that keeps nothing', { width: 360, height: 640 }, 2, true],
]) {
  test(`the review draws each slip on the table as it lay on ${screen}`, async (t) => {
    const [[a1], [b1], [c1]] = setsOf(pairsRules.start('slips', {}).table);
    const arcade = await startArcade(t, { newSeed: () => 'slips' });
    const page = await openPage(t, arcade.url, { reducedMotion: 'reduce', viewport });
    await page.goto('/pairs.php');
    await button(page, 'Start the game').click();
    for (const index of [a1, b1, c1, b1]) await card(page, index).click();
    const played = await places(page.locator('pairs-card'));
    assert.equal(played.at(-1)[1], columns);
    await endMidLevel(page);
    if (isStorageLost) await page.evaluate(() => localStorage.clear());
    else await page.setViewportSize({ width: viewport.height, height: viewport.width });
    await button(page, 'Review').click();

    const place = (index) => `card ${index + 1} (row ${played[index][0]}, column ${played[index][1]})`;
    const name = `You turned ${place(c1)}, then ${place(b1)}, which you had already seen.`;
    await page.getByRole('img', { name }).waitFor();
    const drawn = page.getByRole('img', { name }).locator('> *');
    assert.deepEqual(await places(drawn), played);
    assert.deepEqual(
      await drawn.evaluateAll((cards) => cards.map((each) => each.className || each.localName)),
      played.map((_, index) => ({ [b1]: 'seen', [c1]: 'img' })[index] ?? 'span'),
    );
    assert.doesNotMatch(await page.locator('review-dialog').innerText(), /card \d/i);
    await expectAccessible(page);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { startArcade } from '../support/arcade.js';
import { setsOf } from '../support/pairs-moves.js';
import { card } from './pairs-player.js';
import { button, expectFits, openPage, SCREENS, waitForState } from './support.js';

const SETS = setsOf(pairsRules.start('taps', {}).table);
const [[a1], [b1]] = SETS;

async function openBoard(t, options) {
  const arcade = await startArcade(t, { newSeed: () => 'taps' });
  const page = await openPage(t, arcade.url, {
    reducedMotion: 'reduce',
    viewport: SCREENS.phone,
    ...options,
  });
  await page.clock.install();
  await page.goto('/pairs.php');
  return page;
}

const turn = async (page, indexes) => {
  for (const index of indexes) await card(page, index).press('Enter');
};
const state = (page) => page.locator('.game').getAttribute('state');
const cardsUp = (page) => page.getByRole('button', { name: /^Card \d+, (?!face down)/ }).count();

async function centre(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A point where a tap would land on either box. */
function overlap(one, other) {
  const [left, right] = [Math.max(one.x, other.x), Math.min(one.x + one.width, other.x + other.width)];
  const [top, bottom] = [Math.max(one.y, other.y), Math.min(one.y + one.height, other.y + other.height)];
  return right - left > 8 && bottom - top > 8 ? [(left + right) / 2, (top + bottom) / 2] : undefined;
}

const cardBoxes = (page) =>
  page
    .locator('pairs-card')
    .evaluateAll((cards) => cards.map((each) => each.getBoundingClientRect().toJSON()));

const HANDS = {
  finger: (page, point) => page.touchscreen.tap(...point),
  async mouse(page, point, clickCount = 1) {
    await page.mouse.move(...point);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  },
};

for (const [hand, tap] of Object.entries(HANDS)) {
  const open = (t) => openBoard(t, { hasTouch: hand === 'finger' });

  /** The second half comes as soon as the first has brought the game to a state. */
  async function doubleTap(page, point, reached) {
    await tap(page, point);
    await page.waitForFunction((wanted) => document.querySelector('.game').state === wanted, reached);
    await tap(page, point, 2);
  }

  for (const [name, reach] of Object.entries({
    'Start the game': () => {},
    async 'Next level'(page) {
      await button(page, 'Start the game').press('Enter');
      await turn(page, SETS.flat());
    },
    async 'Play Again'(page) {
      await button(page, 'Start the game').press('Enter');
      await button(page, 'End game').press('Enter');
      await button(page, 'Review').waitFor();
    },
  })) {
    test(`a ${hand} twice on ${name} turns no card`, async (t) => {
      const page = await open(t);
      // Once through, to find where the cards come. The button is measured afterwards, since its font may change.
      await reach(page);
      await button(page, name).press('Enter');
      await waitForState(page, 'playing');
      const cards = await cardBoxes(page);
      await page.reload({ waitUntil: 'networkidle' });
      await reach(page);
      const pressed = await button(page, name).boundingBox();
      // However slow the machine, no time passes between the two halves.
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
      await doubleTap(page, cards.map((box) => overlap(box, pressed)).find(Boolean), 'playing');
      assert.deepEqual([await state(page), await cardsUp(page)], ['playing', 0]);
    });
  }

  test(`a ${hand} twice on the last card of a level does not begin the next`, async (t) => {
    const page = await open(t);
    await button(page, 'Start the game').press('Enter');
    await turn(page, SETS.flat());
    const next = await button(page, 'Next level').boundingBox();
    const points = (await cardBoxes(page)).map((box) => overlap(box, next));
    const last = points.findIndex(Boolean);
    await button(page, 'End game').press('Enter');
    await button(page, 'Play Again').press('Enter');
    const order = SETS.toSorted((one, other) => one.includes(last) - other.includes(last)).flat();
    await turn(
      page,
      order.filter((index) => index !== last),
    );
    await doubleTap(page, points[last], 'level-clear');
    assert.equal(await state(page), 'level-clear');
  });

  test(`a ${hand} twice on End game neither answers its question nor starts again`, async (t) => {
    const page = await open(t);
    await button(page, 'Start the game').press('Enter');
    await turn(page, [a1]);
    await doubleTap(page, await centre(button(page, 'End game')), 'paused');
    assert.deepEqual([await state(page), await button(page, 'Yes, end it').count()], ['paused', 1]);
    await page.reload();
    await button(page, 'Start the game').press('Enter');
    await doubleTap(page, await centre(button(page, 'End game')), 'over');
    assert.deepEqual([await state(page), await page.getByRole('dialog').count()], ['over', 0]);
    assert.equal(await button(page, 'Mute').count(), 1);
  });

  for (const [limit, runOut] of Object.entries({
    time: (page) => page.clock.fastForward(60_000),
    misses: (page) => turn(page, Array(6).fill([a1, b1]).flat()),
  })) {
    test(`a ${hand} that goes on tapping past the limit on ${limit} presses nothing in the results`, async (t) => {
      const page = await open(t);
      await button(page, 'Start the game').press('Enter');
      await waitForState(page, 'playing');
      // The results are held by an animation, which must not run out first on a slow machine.
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await runOut(page);
      await tap(page, await centre(button(page, 'Play Again')));
      assert.equal(await state(page), 'over');
      await cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
      await button(page, 'Play Again').click();
      await waitForState(page, 'playing');
    });
  }
}

test('a card turns once as the finger lifts, and not for a swipe that began on it', async (t) => {
  const page = await openBoard(t, { hasTouch: true });
  await button(page, 'Start the game').press('Enter');
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [x, y] = await centre(card(page, a1));
  await touch('touchStart', { x, y });
  for (const down of [20, 40, 60]) await touch('touchMove', { x, y: y + down });
  await touch('touchEnd');
  assert.equal(await cardsUp(page), 0);
  // Picking the second card of a miss again would turn the first back.
  for (const index of [a1, b1]) await card(page, index).tap();
  assert.equal(await cardsUp(page), 2);
});

test('the offer to play unranked, and the reason that follows, fit every screen', async (t) => {
  const page = await openBoard(t);
  await page.route('**/api/rounds', () => {});
  await button(page, 'Start the game').click();
  await page.clock.fastForward(2000);
  await button(page, 'Play unranked now').waitFor();
  await expectFits(page);
  await page.clock.fastForward(18_000);
  const note = page.getByText('Unranked: no answer from the arcade');
  await note.waitFor();
  await expectFits(page);
  const { x, y, width, height } = await note.boundingBox();
  assert.ok(
    x >= 0 && x + width <= 360 && y + height <= 640 && height < 30,
    'the note is one line, on the screen',
  );
});

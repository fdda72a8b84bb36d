import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { arrive, clearLevel, watch } from './chameleon-player.js';
import { button, link, openPage, SCREENS } from './support.js';

async function centre(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A point on a control that is also within one of the boxes. Where they meet depends on the system's font. */
async function pointOver(control, boxes) {
  const own = await control.boundingBox();
  const shared = boxes.map((box) => {
    const [left, top] = [Math.max(own.x, box.x), Math.max(own.y, box.y)];
    const right = Math.min(own.x + own.width, box.x + box.width);
    const bottom = Math.min(own.y + own.height, box.y + box.height);
    return { point: [(left + right) / 2, (top + bottom) / 2], size: Math.min(right - left, bottom - top) };
  });
  return shared.sort((one, other) => other.size - one.size)[0].point;
}

const state = (page) => page.locator('.game').getAttribute('state');

const isOnButton = (page, point) =>
  page
    .locator('.game')
    .evaluate(
      (game, [x, y]) => Boolean(game.shadowRoot.elementFromPoint(x, y).closest('button, pairs-button')),
      point,
    );

for (const hasTouch of [true, false]) {
  test(`a stray ${hasTouch ? 'tap' : 'click'} after Continue, Resume or a mistake presses nothing`, async (t) => {
    const arcade = await startArcade(t);
    const page = await openPage(t, arcade.url, {
      viewport: SCREENS.phone,
      hasTouch,
      reducedMotion: 'reduce',
    });
    async function tap(point, clickCount = 1) {
      if (hasTouch) return page.touchscreen.tap(...point);
      await page.mouse.move(...point);
      for (const half of ['down', 'up']) await page.mouse[half]({ clickCount });
    }
    await arrive(page);
    const moves = await page.evaluateHandle(() => {
      const log = [];
      document.addEventListener('pairs-move', ({ detail }) => log.push(detail.moves.at(-1).type));
      return log;
    });
    /** Gives the moves that it made. */
    async function doubleTap(name) {
      const point = await pointOver(button(page, name), inPlay);
      await moves.evaluate((log) => log.splice(0));
      await tap(point);
      await tap(point, 2);
      assert.equal(await state(page), 'playing');
      assert.ok(await isOnButton(page, point), `no button took the place of ${name}`);
      return moves.jsonValue();
    }
    await page.getByLabel('Strict mode').press('Space');
    await button(page, 'Start').press('Enter');
    await clearLevel(page, arcade);
    const controls = await page.locator('.game button:visible').all();
    const inPlay = await Promise.all(controls.map((control) => control.boundingBox()));
    await button(page, 'Save & Leave').press('Enter');
    await button(page, 'Start').press('Enter');
    assert.deepEqual(await doubleTap('Continue'), ['continue']);

    const [due] = await watch(page, arcade);
    await button(page, 'Pause').press('Enter');
    assert.deepEqual(await doubleTap('Resume'), []);

    // The result is held by an animation, whose time can be set.
    const ending = await page.locator('.game').evaluateHandle((game) => {
      const seen = { pressed: [] };
      game.addEventListener('pairs-over', () => {
        game.performUpdate();
        [seen.hold] = game.shadowRoot.querySelector('.closing').getAnimations();
        seen.hold.pause();
        seen.hold.currentTime = 450;
        game.addEventListener('click', (event) => {
          seen.pressed.push(...event.composedPath().filter((node) => node.matches?.('a, button:not(.pad)')));
        });
      });
      return seen;
    });
    await button(page, due === 'Red' ? 'Blue' : 'Red').press('Enter');
    const register = link(page, 'Register to keep it');
    for (const control of [register, button(page, 'Restart')]) await tap(await centre(control));
    assert.deepEqual(
      [await ending.evaluate(({ pressed }) => pressed.length), await state(page)],
      [0, 'over'],
    );
    await ending.evaluate(({ hold }) => hold.finish());
    await register.click({ trial: true });
  });
}

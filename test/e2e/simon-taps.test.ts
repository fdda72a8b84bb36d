import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { openSimon } from './simon-player.js';
import { button, SCREENS, waitForState } from './support.js';

for (const hasTouch of [true, false]) {
  test(`a double ${hasTouch ? 'tap' : 'click'} on Send or Close presses no pad`, async (t) => {
    const simon = await openSimon(t, await startArcade(t), undefined, {
      viewport: SCREENS.phone,
      hasTouch,
      reducedMotion: 'reduce',
    });
    const { page } = simon;
    const moves = await page.evaluateHandle(() => {
      const log = [];
      document.addEventListener('pairs-move', ({ detail }) => log.push(detail.moves.at(-1)));
      return log;
    });
    await simon.start();
    await simon.watch();

    for (const name of ['Send', 'Close']) {
      await simon.openFromMenu('Feedback');
      await page.keyboard.insertText('More sheep, please');
      const { x, y, width, height } = await button(page, name).boundingBox();
      const point = [x + width / 2, y + height / 2];
      await page.mouse.move(...point);
      for (const clickCount of [1, 2]) {
        if (hasTouch) await page.touchscreen.tap(...point);
        else for (const half of ['down', 'up']) await page.mouse[half]({ clickCount });
        // The second half lands on the board.
        await waitForState(page, 'playing');
      }
      assert.deepEqual(await moves.jsonValue(), []);
    }
  });
}

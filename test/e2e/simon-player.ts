// Plays Simon from what the page shows, on a clock that moves only when it is told to.
import { button, openPage, waitForState } from './support.js';

export const PADS = ['Green triangle', 'Red circle', 'Yellow star', 'Blue square'];

/** Shorter than the darkness between two steps at the highest speed. */
const GLANCE_MS = 100;
const HOUR_MS = 3_600_000;

export async function openSimon(test, arcade, prepare?, options?) {
  const page = await openPage(test, arcade.url, options);
  await prepare?.(page);
  await page.clock.install({ time: 0 });
  await page.goto('/games/simon/');
  await page.waitForFunction(() => customElements.get('simon-game'));

  // Further ahead than a test can run, so that the moment has not passed by the time that it is asked for.
  const stopClock = async () => {
    arcade.advance(2 * HOUR_MS);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + HOUR_MS);
  };
  await stopClock();

  async function wait(milliseconds) {
    arcade.advance(milliseconds);
    await page.clock.runFor(milliseconds);
  }

  const glance = () =>
    page.evaluate(() => {
      const board = document.querySelector('simon-game').shadowRoot;
      return {
        lit: board.querySelector('button.lit:not(.pressed)')?.ariaLabel,
        isMyTurn: board.querySelector('[part=hub]').textContent.includes('Your turn'),
      };
    });

  /** The names of the pads that flash before the player's turn. */
  async function watch() {
    const seen = [];
    for (let now = await glance(), before; !now.isMyTurn; before = now, now = await glance()) {
      if (now.lit && !before?.lit) seen.push(now.lit);
      await wait(GLANCE_MS);
    }
    return seen;
  }

  // The mouse is moved directly: a locator's click waits on animation frames, and is several times slower.
  async function press(name) {
    const { x, y, width, height } = await button(page, name).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  }

  return {
    page,
    wait,
    watch,
    press,
    async whileRunning(action) {
      await page.clock.resume();
      await action();
      await stopClock();
    },
    async start(name = 'Play') {
      await button(page, name).click();
      await waitForState(page, 'playing');
    },
    async repeat(sequences) {
      for (let count = 0; count < sequences; count++) for (const name of await watch()) await press(name);
    },
    async lose(beforePress?) {
      const [first] = await watch();
      await beforePress?.();
      await press(PADS.find((name) => name !== first));
      await wait(1000);
      await waitForState(page, 'over');
    },
    async openFromMenu(name) {
      await button(page, 'Menu').click();
      await page.getByRole('dialog', { name: 'Menu' }).waitFor();
      await page.locator('pairs-dialog').getByRole('button', { name }).click();
    },
  };
}

// Plays Match-up as a screen reader's user does: from the cards' names alone.
import { byMouse } from './pairs-player.js';
import { button, waitForState } from './support.js';

/** The button of each card, also of those that have left the grid. */
const cards = (page) => page.locator('pairs-card button');

export const faceOf = async (page, index) =>
  /^Card \d+, (.+?)(, matched)?$/.exec(await cards(page).nth(index).getAttribute('aria-label'))[1];

/** Opens the game with the page's clock standing still. */
export async function openGame(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto('/games/match-up/');
}

export async function startGame(page, difficulty) {
  await page.locator('.game:defined').waitFor();
  await button(page, 'Play').click();
  // Off its centre, which may be where Play was: under a faked clock a click there counts as a double one.
  await page
    .getByRole('button', { name: new RegExp(`^${difficulty}`) })
    .click({ position: { x: 20, y: 20 } });
  await waitForState(page, 'playing');
}

/** Empties the grid with a perfect memory. A miss stays in view for as long as the page's clock stands still. */
export async function emptyGrid(page, turn = byMouse(page).turn) {
  await cards(page).first().waitFor();
  const unseen = [...Array(await cards(page).count()).keys()];
  const known = new Map();
  while (unseen.length) {
    const first = unseen.shift();
    await turn(first);
    const face = await faceOf(page, first);
    const second = known.get(face) ?? unseen.shift();
    await turn(second);
    // The last pair leaves with the grid.
    if (known.delete(face) || !(await cards(page).count())) continue;
    const other = await faceOf(page, second);
    if (other === face) continue;
    known.set(face, first);
    if (known.has(other)) {
      await turn(known.get(other));
      await turn(second);
      known.delete(other);
    } else {
      known.set(other, second);
    }
  }
  await waitForState(page, 'over');
}

export async function openMyTimes(page) {
  await button(page, 'Leaderboard').click();
  await button(page, 'My Times').press('Enter');
  await page.getByRole('dialog', { name: 'My Times' }).waitFor();
}

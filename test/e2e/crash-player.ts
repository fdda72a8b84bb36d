// Plays Crash! from what it shows, on a clock that moves only when it is told to.
import { button, openPage, waitForState } from './support.js';

export const CRASH_PAGE = '/games/crash/';
export const PASSWORD = 'two squares, one track';

export async function openCrash(test, arcade, options?) {
  const page = await openPage(test, arcade.url, options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(CRASH_PAGE);
  return page;
}

/** Fills in and sends the form behind one of the first screen's buttons. */
export async function sendForm(page, title, name, password) {
  const form = page.getByRole('form', { name: title });
  if (!(await form.isVisible())) await page.locator('.menu').getByRole('button', { name: title }).click();
  await form.getByLabel('Nickname').fill(name);
  await form.getByLabel('Password').fill(password);
  await form.getByRole('button', { name: title }).click();
}

export async function enter(page, title, name) {
  await Promise.all([page.waitForEvent('load'), sendForm(page, title, name, PASSWORD)]);
  await button(page, 'Log out').waitFor();
}

export async function logOut(page, name = 'Log out') {
  await Promise.all([page.waitForEvent('load'), button(page, name).click()]);
  await button(page, 'Play as guest').waitFor();
}

async function isLeftBig(page) {
  const [left, right] = await page
    .locator('.square')
    .evaluateAll((squares) => squares.map((square) => square.getBoundingClientRect().width));
  return left > right;
}

export async function start(page) {
  await page.keyboard.press('Space');
  await waitForState(page, 'playing');
}

/** From the start of a game, survives so many turns and then lets the squares collide. */
export async function survive(page, arcade, turns, jump = (key) => page.keyboard.press(key)) {
  arcade.advance((turns + 1) * 2000);
  for (let turn = 0; turn < turns; turn++) {
    await page.clock.fastForward(720);
    await jump((await isLeftBig(page)) ? 'o' : 'p');
    await page.clock.fastForward(1280);
  }
  await page.clock.fastForward(1000);
  await waitForState(page, 'over');
}

export async function play(page, arcade, turns) {
  await start(page);
  await survive(page, arcade, turns);
}

/** Waits until the lower left shows these. */
export async function expectFigures(page, highScore, played, average) {
  const shown = `^\\s*High score\\s*${highScore}\\s*Games played\\s*${played}\\s*Average points\\s*${average.toFixed(5)}\\s*$`;
  await page.locator('[part=figures]', { hasText: new RegExp(shown) }).waitFor();
}

/** Waits until the screen names these themes. */
export const expectThemes = (page, player, device) =>
  page.locator('.themes', { hasText: `${player} ${device}` }).waitFor();

/** Puts a game on the board without a browser. */
export async function postGame(arcade, client, moves) {
  const round = await client.startRound('crash');
  const played = moves(round.seed);
  arcade.advance(played.at(-1).t);
  return client.submit(round, played);
}

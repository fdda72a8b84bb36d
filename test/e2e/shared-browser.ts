// Two players and a guest at one browser, whose clock stands still until a game moves it.
import { startArcade } from '../support/arcade.js';
import { CRASH_PAGE, PASSWORD, play } from './crash-player.js';
import { button, link, openPage } from './support.js';

export { PASSWORD };

export async function sharedBrowser(test, options?) {
  const arcade = await startArcade(test, options);
  return { arcade, page: await anotherBrowser(test, arcade) };
}

export async function anotherBrowser(test, arcade, options?) {
  const page = await openPage(test, arcade.url, { reducedMotion: 'reduce', ...options });
  await page.clock.install({ time: arcade.services.now() });
  await page.clock.pauseAt(arcade.services.now() + 3_600_000);
  return page;
}

export const newTab = (page) => page.context().newPage();

/** Logs in with no page, so that nothing tells the other tabs. */
export const logInUnseen = (page, username, password = PASSWORD) =>
  page.request.post('/login/', {
    form: { username, password },
    headers: { accept: 'application/json' },
    failOnStatusCode: true,
  });

/** Logs in, and lands where the form leads. */
export async function logIn(page, name, password?) {
  await logInUnseen(page, name, password);
  await page.goto('/index.php');
}

export async function logOut(page) {
  await page.goto('/profile/');
  await button(page, 'Log out').click();
  await link(page, 'Register now').waitFor();
}

export async function deleteProfile(page) {
  await page.goto('/profile/');
  await button(page, 'Delete my profile').click();
  await button(page, 'Delete everything').click();
  await link(page, 'Register now').waitFor();
}

export async function openCrash(page) {
  await page.goto(CRASH_PAGE);
  if (await page.locator('.game[account=guest]').count()) await button(page, 'Play as guest').click();
}

/** Opens Crash!, and plays a game for each score. */
export async function score(page, arcade, ...scores) {
  await openCrash(page);
  for (const points of scores) await play(page, arcade, points);
}

/** All that the server holds of a player, read with no session, or undefined if there is no such player. */
export async function recordOf({ store }, name) {
  const player = await store.players.find({ name_key: name.toLowerCase() });
  if (!player) return undefined;
  const scores = [];
  for await (const game of store.games.allOf(player.id)) scores.push(game.score);
  const saved = await store.players.settings(player.id);
  const settings = Object.fromEntries(saved.map((row) => [row.game, JSON.parse(row.settings)]));
  return { ...player, scores, settings };
}

/** Waits for a notice at the foot of the page. */
export const notice = (page, text) => page.locator('#notice').getByText(text).waitFor();

// What a member does in <pairs-room>, on a page at another origin than the arcade's.
import { startArcade } from '../support/arcade.js';
import { fromFolder, serveFiles } from '../support/file-server.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { clearLevel } from './pairs-player.js';
import { openPage } from './support.js';

/** A room, and a designer's site that has it in a page. `member` opens that page in a browser of its own. */
export async function embedRoom(t, fields, { inside = '', files = {}, lang = 'en', ...settings } = {}) {
  const arcade = await startArcade(t, { realTime: true, ...settings });
  const owner = await makeRoom(await accountAt(arcade.url), fields);
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>School</title>
    <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/page.css">
    <script src="/pairs-elements.js"></script>
    <main><h1 hidden>School</h1><pairs-room src="${arcade.url}/room/${owner.code}">${inside}</pairs-room></main>`;
  const own = {
    '/index.html': html,
    '/page.css': 'body { margin: 0 } h1 { display: block; position: fixed; top: -9em }',
    ...files,
  };
  const site = await serveFiles(t, (path) => own[path] ?? fromFolder('dist/site/public/elements')(path), {
    'content-security-policy': `default-src 'self' ${arcade.url}`,
  });
  async function member(name?, options?) {
    const page = await openPage(t, site, { otherOrigins: [arcade.url], ...options });
    await page.goto('/');
    if (name) await join(page, name);
    return page;
  }
  return { arcade, owner, member };
}

export async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('[part=bar] bdi').getByText(name).waitFor();
}

export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export const WORDS = { game: 'pairs', deck: ['chien', 'chat', 'loup'] };

export async function play(page) {
  await page.getByRole('button', { name: /^(Start the game|Play Again)$/ }).click();
  await clearLevel(page);
}

export const gamesOf = async (owner) =>
  (await owner.read('/host/games')).games.map(({ member }) => member.name);

/** Starts a race, and skips what is left of its countdown once the pages show it. */
export async function startRace({ arcade, owner }, ...pages) {
  await owner.post('/host/race');
  await Promise.all(pages.map((page) => see(page, 'Get ready to race!')));
  arcade.advance(5000);
}

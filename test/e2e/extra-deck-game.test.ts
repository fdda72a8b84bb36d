// Spell, the guide's game that takes a deck, built outside the checkout and handed to an arcade that has never heard of it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { before, test } from 'node:test';
import { buildSync } from 'esbuild';
import { startArcade } from '../support/arcade.js';
import { serveFiles } from '../support/file-server.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { scratchFolder } from '../support/scratch.js';
import { listBox } from './deck-maker-support.js';
import { join } from './room-member.js';
import { button, openPage, sharedText } from './support.js';

const [, section] = readFileSync('docs/write-a-game.md', 'utf8').split('## Take a deck');
const [rules, element] = Array.from(section.matchAll(/^```js\n([^]*?)^```/gm), ([, code]) => code);
const folder = scratchFolder();
const extraGames = [`${folder}/spell.mjs`];

const WORDS = [
  ['dog', 'chien'],
  ['cat', 'chat'],
  ['summer', 'été'],
];

function bundle(entry, outfile, format) {
  const entries = ['kit', 'kit/testing', 'rules'].map((name) => [
    `pairs-elements/${name}`,
    resolve(`components/${name}/index.ts`),
  ]);
  buildSync({
    entryPoints: [`${folder}/${entry}`],
    outfile: `${folder}/${outfile}`,
    bundle: true,
    minify: true,
    format,
    alias: Object.fromEntries(entries),
    nodePaths: [resolve('node_modules')],
  });
}

before(() => {
  writeFileSync(`${folder}/spell.js`, rules);
  writeFileSync(`${folder}/spell-game.js`, element);
  bundle('spell.js', 'spell.mjs', 'esm');
  bundle('spell-game.js', 'spell-game.bundle.js', 'iife');
});

/** Answers each word that is shown with its other face, but for `wrong`. */
async function spell(place, wrong?) {
  for (let left = WORDS.length; left > 0; left--) {
    const shown = await place.locator('spell-game label bdi').innerText();
    const other = WORDS.find((faces) => faces.includes(shown)).find((face) => face !== shown);
    const box = place.getByRole('textbox', { name: shown });
    await box.fill(shown === wrong ? '<b>猫</b>' : other.toUpperCase());
    await box.press('Enter');
    await box.waitFor({ state: 'detached' });
  }
}

test('it passes checkGame, which types its answers and gives it a deck', async (t) => {
  writeFileSync(
    `${folder}/check.js`,
    `import { checkGame } from 'pairs-elements/kit/testing';
    import './spell-game.js';
    document.body.innerText = await checkGame('spell-game').then(() => 'Every promise is kept.', String);`,
  );
  bundle('check.js', 'check.bundle.js', 'esm');
  const files = {
    '/index.html': '<!doctype html><script type="module" src="check.js"></script>',
    '/check.js': readFileSync(`${folder}/check.bundle.js`, 'utf8'),
  };
  const page = await openPage(t, await serveFiles(t, (path) => files[path]));
  await page.goto('/');
  assert.equal(await page.getByText(/promise|could not/).innerText(), 'Every promise is kept.');
});

test('it has the maker’s preview, a link with its choice, a challenge and an embed', async (t) => {
  const arcade = await startArcade(t, { extraGames });
  const page = await openPage(t, arcade.url);
  await page.goto('/decks/');
  await listBox(page).fill(WORDS.map((faces) => faces.join('\t')).join('\n'));
  await page.getByRole('tab', { name: 'Spell' }).click();
  await page.getByLabel('Show', { exact: true }).selectOption('The second face');
  await button(page, 'Start').click();
  assert.match(await page.locator('spell-game label bdi').innerText(), /^(chien|chat|été)$/);
  const link = await sharedText(page, 'Link');
  assert.match(link, /\/decks\/play\/\?show=1&game=spell#/);

  await page.goto(link);
  await button(page, 'Start').click();
  await spell(page, 'chat');
  await page.getByText('2 points').first().waitFor();
  await button(page, 'Challenge a friend').click();
  await page.goto(await page.locator('.shared-link').textContent());
  await page
    .getByText(/2 points/)
    .first()
    .waitFor();
  await button(page, 'Start').click();
  await spell(page);
  await page.getByText('3 points').first().waitFor();

  const { html } = (await arcade.guest().get(`/oembed?url=${encodeURIComponent(link)}`)).data;
  assert.match(html, /\/embed\/spell\/\?show=1#/);
  const framed = html.replace('/embed/', '/fr/embed/').replace('<iframe', '<iframe sandbox="allow-scripts"');
  const site = await serveFiles(t, () => `<!doctype html><title>Blog</title>${framed}`);
  const blog = await openPage(t, site, { otherOrigins: [arcade.url] });
  await blog.addInitScript(
    `onmessage = ({ data }) => { if (data.type === 'pairs-over') window.outcome = data.outcome }`,
  );
  await blog.goto('/');
  const frame = blog.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Jouer' }).click();
  await spell(frame, 'été');
  const { mark, answers } = await (await blog.waitForFunction('window.outcome')).jsonValue();
  assert.equal(mark, 2 / 3);
  assert.deepEqual(
    answers.filter(({ isRight }) => !isRight),
    [{ entry: 2, isRight: false }],
  );
});

test('it is played in a room, which marks it, reports what was missed and replays it', async (t) => {
  const arcade = await startArcade(t, { extraGames, realTime: true });
  const teacher = await accountAt(arcade.url);
  const refused = await teacher.post('/api/rooms', {
    json: { title: 'No', game: 'spell', deck: ['a', 'b'] },
  });
  assert.equal(refused.data.error.message, 'Spell needs two faces of text in each entry.');
  const owner = await makeRoom(teacher, { game: 'spell', deck: WORDS });
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  await page.goto(`/room/${owner.code}`);
  await join(page, 'Ada');
  await button(page, 'Start').click();
  const submitted = page.waitForResponse(/\/games$/);
  await spell(page, 'cat');
  await submitted;

  const [{ id, score, mark }] = (await owner.read('/host/games')).games;
  assert.deepEqual([score, mark], [2, 2 / 3]);
  assert.deepEqual(
    (await owner.read('/host/missed')).entries.map(({ entry, misses }) => [entry, misses]),
    [[1, 1]],
  );
  const { recording } = await owner.read(`/host/games/${id}`);
  assert.deepEqual(recording.moves.map(({ text }) => text).sort(), ['<b>猫</b>', 'CHIEN', 'ÉTÉ']);

  const cookies = teacher.jar.getCookiesSync(arcade.url);
  await page.context().addCookies(cookies.map(({ key, value }) => ({ name: key, value, url: arcade.url })));
  await page.goto(`/watch/spell/?room=${owner.code}&game=${id}`);
  assert.match(await page.locator('spell-game label bdi').innerText(), /^(dog|cat|summer)$/);
  await page.getByRole('slider').press('End');
  await page.locator('spell-game').getByText('2 points').first().waitFor();
});

// A deck on paper, in a file, and in a learning platform.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { startArcade } from '../support/arcade.js';
import { serveFiles } from '../support/file-server.js';
import { METADATA, TAGGED_SOUNDS } from '../support/sounds.js';
import { clearTable, listBox, photograph, turnACard } from './deck-maker-support.js';
import { tab } from './room-host.js';
import { button, openPage } from './support.js';

async function openMaker(t) {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.goto('/decks/');
  return page;
}

async function downloadFrom(page, part = page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(part, 'Download').click()]);
  return readFileSync(await download.path());
}

test('a ready-made deck plays, and prints as whole cards on A4 and on Letter', async (t) => {
  const page = await openMaker(t);
  await button(page, 'Times tables').click();
  assert.match(await turnACard(page), /^\d/);
  const long = [
    'Donaudampfschifffahrtsgesellschaft',
    '長'.repeat(200),
    'WIDE WORDS '.repeat(18),
    'some words '.repeat(18),
  ];
  await listBox(page).fill(
    `${await listBox(page).inputValue()}\n${long.map((text, row) => `${text}\t${row}`).join('\n')}`,
  );
  await page.getByText('16 rows').first().waitFor();
  for (const format of ['A4', 'Letter'])
    assert.equal(String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length, 3, format);

  await page.emulateMedia({ media: 'print' });
  await page.locator('printed-cards .sheet').first().waitFor();
  const cards = await page
    .locator('printed-cards .sheet p')
    .evaluateAll((texts) =>
      texts.map(({ textContent, offsetHeight, parentElement }) => [
        textContent,
        offsetHeight,
        parentElement.clientHeight,
      ]),
    );
  assert.deepEqual([cards.length, cards.filter(([, height, room]) => height >= room)], [32, []]);
  assert.equal(await listBox(page).isVisible(), false);
});

test('a deck’s file has its sounds without their tags', async (t) => {
  const page = await openMaker(t);
  const sounds = Object.entries(TAGGED_SOUNDS).map(([name, buffer]) => ({ name, buffer, mimeType: '' }));
  await page.getByLabel('Add pictures or sounds').setInputFiles(sounds);
  await page.getByText(`${sounds.length} files were added`).waitFor();
  const { media } = JSON.parse(await downloadFrom(page));
  assert.equal(media.length, sounds.length);
  for (const { name, data } of media) assert.doesNotMatch(atob(data.split(',')[1]), METADATA, name);
});

async function packageOf(page) {
  await button(page, 'Share').click();
  await tab(page, 'SCORM').click();
  return unzipSync(await downloadFrom(page, page.locator('share-dialog')));
}

/** Launches a package in `scorm-again`, two frames down, on a site that cannot reach the arcade. */
async function launch(t, files, core = {}, rest = {}) {
  const pages = {
    '/index.html': `<!doctype html><title>Course</title><script src="player.js"></script>
      <script>
        API = new Scorm12API({ logLevel: 5 });
        API.loadFromJSON(${JSON.stringify({ cmi: { core: { student_id: 'ada', ...core }, ...rest } })});
        API.on('LMSCommit', () => (window.kept = [API.cmi.core.lesson_status, API.cmi.core.score.raw]));
      </script>
      <iframe width="900" height="700" srcdoc="<iframe width=860 height=660 src=package/index.html></iframe>"></iframe>`,
    '/player.js': readFileSync('node_modules/scorm-again/dist/scorm12.js'),
  };
  const site = await serveFiles(t, (path) => pages[path] ?? files[path.replace('/package/', '')]);
  const page = await openPage(t, site, { reducedMotion: 'reduce' });
  await page.goto('/');
  return { page, frame: page.frames().at(-1), kept: () => page.evaluate('kept') };
}

test('a SCORM package reports completion and the best mark, and never lowers an earlier one', async (t) => {
  const maker = await openMaker(t);
  const words = { chien: 'dog', chat: 'cat', loup: 'wolf', ours: 'bear' };
  await listBox(maker).fill(Object.entries(words).join('\n'));
  await maker.getByText('4 rows are ready').waitFor();
  await maker.getByLabel('Title').fill('Bêtes & <co>');
  await tab(maker, 'Recall').click();
  await maker.locator('select[name=ask]').selectOption('type');
  assert.equal(await maker.locator('select[name=from]').inputValue(), '0');
  const files = await packageOf(maker);
  const manifest = await maker.evaluate((xml) => {
    const root = new DOMParser().parseFromString(xml, 'text/xml');
    const item = root.querySelector(
      `organization[identifier=${root.querySelector('organizations').getAttribute('default')}] > item`,
    );
    const resource = root.querySelector(`resource[identifier=${item.getAttribute('identifierref')}]`);
    const type = resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype');
    return [
      root.querySelector('schemaversion').textContent,
      item.textContent.trim(),
      type,
      resource.getAttribute('href'),
    ];
  }, strFromU8(files['imsmanifest.xml']));
  assert.deepEqual(manifest, ['1.2', 'Bêtes & <co>', 'sco', 'index.html']);

  async function play({ frame, kept }, wrong, start = 'Play Again') {
    await button(frame, start).click();
    for (let turn = 0; turn < 4 + wrong; turn++) {
      const prompt = (await frame.locator('[part=prompt]').innerText()).trim();
      await frame.getByRole('textbox').fill(turn < wrong ? 'no idea' : words[prompt]);
      await frame.getByRole('textbox').press('Enter');
      await button(frame, 'Next').press('Enter');
    }
    await frame.locator('[part=mark]').waitFor();
    return kept();
  }
  const first = await launch(t, files);
  assert.deepEqual(await first.kept(), ['incomplete', '']);
  assert.deepEqual(await play(first, 1, 'Start'), ['completed', '75']);
  assert.deepEqual(await play(first, 2), ['completed', '75']);
  await first.frame.goto('about:blank');
  assert.deepEqual(await first.page.evaluate('[API.isTerminated(), API.cmi.core.toJSON().exit]'), [
    true,
    'suspend',
  ]);

  const later = await launch(t, files, { lesson_status: 'passed', score: { raw: '75' } });
  assert.deepEqual(await play(later, 2, 'Start'), ['passed', '75']);
  assert.deepEqual(await play(later, 0), ['passed', '100']);
});

test('a package marks lessons on a long deck by the words known so far', async (t) => {
  const maker = await openMaker(t);
  const words = new Map(Array.from({ length: 25 }, (_, index) => [`mot ${index}`, `word ${index}`]));
  await listBox(maker).fill([...words].map((pair) => pair.join('\t')).join('\n'));
  await maker.getByText('25 rows are ready').waitFor();
  await tab(maker, 'Recall').click();
  await maker.locator('select[name=ask]').selectOption('learn');
  const earlier = { suspend_data: '0'.repeat(23) + '11' };
  const { frame, kept } = await launch(t, await packageOf(maker), {}, earlier);
  await button(frame, 'Start').click();
  await button(frame, 'End game').press('Enter');
  await button(frame, 'Play Again').waitFor();
  assert.deepEqual(await kept(), ['incomplete', '8']);
  await button(frame, 'Play Again').press('Enter');
  // Each of the first twenty is shown, picked and typed.
  for (let step = 0; step < 60; step++) {
    const word = words.get(/mot \d+/.exec(await frame.locator('[part=prompt]').innerText())[0]);
    if (await frame.locator('[part~=choice]').count())
      await frame.locator('[part~=choice]', { hasText: RegExp(`${word}\\b`) }).press('Enter');
    else if (await frame.getByRole('textbox').count()) {
      await frame.getByRole('textbox').fill(word);
      await frame.getByRole('textbox').press('Enter');
    }
    await button(frame, 'Next').press('Enter');
  }
  await button(frame, 'Play Again').waitFor();
  assert.deepEqual(await kept(), ['completed', '88']);
});

test('a package of a game with no mark reports none, and says when it cannot report', async (t) => {
  const maker = await openMaker(t);
  await listBox(maker).fill('chien, dog\nchat, cat');
  await maker.getByText('2 rows are ready').waitFor();
  await maker.getByLabel('Add pictures or sounds').setInputFiles(await photograph('sea.jpg'));
  await maker.getByText('1 file was added').waitFor();
  const { page, frame, kept } = await launch(t, await packageOf(maker));
  await button(frame, 'Start the game').click();
  assert.match((await clearTable(frame)).find(({ image }) => image).image, /^data:image/);
  await button(frame, 'Play Again').waitFor();
  assert.deepEqual(await kept(), ['completed', '']);

  await page.evaluate(() => void (window.API.LMSCommit = () => 'false'));
  await button(frame, 'Play Again').click();
  await clearTable(frame);
  await frame.getByText('did not take your result').waitFor();
  await page.goto('/package/');
  await page.getByText('No learning platform was found').waitFor();
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { runCommand } from '../support/server-process.js';
import { workbook } from '../support/workbook.js';
import {
  cell,
  chooseFile,
  clearTable,
  dropFile,
  expectDeck,
  listBox,
  loadedMedia,
  pasteSnippet,
  photograph,
  sound,
  turnACard,
} from './deck-maker-support.js';
import {
  button,
  expectAccessible,
  expectFits,
  link,
  openPage,
  SCREENS,
  sharedLink,
  signUp,
} from './support.js';

const PASSWORD = 'a long password';
const MARKUP = `<img src=x onerror='throw 1'></pairs-board>&amp;`;

test('a guest pastes a list on a phone, mends it by keyboard, and shares it by link and snippet', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { viewport: SCREENS.phone });
  await page.goto('/');
  await link(page, 'Make your own cards').click();
  await listBox(page).fill(`Week 1\n\nFrench\tEnglish\ncœur\t${MARKUP}\n猫\tcat\npoire\n`);
  const inLanguages = (rows) =>
    rows.map((row) => row.map((text, side) => ({ text, lang: ['fr', 'en'][side] })));
  const rows = [
    ['cœur', MARKUP],
    ['猫', 'cat'],
  ];
  await expectDeck(page, inLanguages(rows));
  await page.getByText('Row 1, “Week 1”, stands above the list').waitFor();
  await expectAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await button(page, 'Go to row 6').click();
  await page.keyboard.type('pear\nfigue');
  await cell(page, 'Row 5, English').fill('fig');
  await button(page, 'Remove row 3').click();
  await button(page, 'Undo').click();
  const deck = inLanguages([...rows, ['poire', 'pear'], ['figue', 'fig']]);
  await expectDeck(page, deck);
  await page.reload();
  await expectDeck(page, deck);
  assert.match(await listBox(page).inputValue(), /poire\tpear\nfigue\tfig$/);

  const blog = await pasteSnippet(t, page);
  await expectDeck(blog, deck);
  assert.ok(
    deck
      .flat()
      .map(({ text }) => text)
      .includes(await turnACard(blog)),
  );

  await page.getByRole('tab', { name: 'Match-up' }).click();
  await expectDeck(page, deck, 'match-up-game');
  await page.goto(await sharedLink(page));
  await expectDeck(page, deck, 'match-up-game');
  assert.equal(await page.title(), 'Week 1 · Pairs Arcade');
  await page.goto(page.url().slice(0, -8));
  await page.getByText('This link is damaged').waitFor();
});

for (const [game, tag, start] of [
  ['Pairs', 'pairs-board', 'Start the game'],
  ['Match-up', 'match-up-game', 'Play'],
]) {
  test(`a challenge at ${game} has the deck and the deal that its sender had`, async (t) => {
    const { url } = await startArcade(t);
    const [page, friend] = [await openPage(t, url), await openPage(t, url)];
    await page.goto('/decks/');
    await dropFile(listBox(page), { name: 'Verbs.csv', buffer: Buffer.from('go,went,gone\nbe,was,been') });
    await page.getByText('2 rows are ready').waitFor();
    await page.getByRole('tab', { name: game }).click();
    await page.goto(await sharedLink(page));
    await button(page, start).click();
    const dealt = await clearTable(page);
    await button(page, 'Challenge a friend').waitFor();
    await expectFits(page);
    await button(page, 'Challenge a friend').click();

    await friend.goto(await page.locator('.shared-link').textContent());
    await button(friend, start).click();
    assert.deepEqual(await clearTable(friend), dealt);
    await friend.locator('#verdict:not(:empty)').waitFor();
    await button(friend, 'Challenge a friend').waitFor();
    assert.equal(await button(friend.locator(tag), 'Review').count(), 1);
  });
}

test('a long workbook is cut with a message, a bad file costs nothing, and another tab follows', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  const other = await page.context().newPage();
  for (const tab of [other, page]) await tab.goto('/decks/');
  const rows = Array.from({ length: 5000 }, (_, index) => [`mot ${index}`, `word ${index}`]);
  await chooseFile(page, 'words.xlsx', workbook({ Words: rows }));
  await page.getByText('everything from row 1001 on was left out').waitFor();
  await chooseFile(page, 'damaged.xlsx', 'a,b');
  await page.getByText('cannot be read as a workbook').waitFor();

  await page.getByRole('searchbox').fill('WORD 777');
  await page.keyboard.press('Enter');
  await page.keyboard.press('End');
  await page.keyboard.type('!');
  await expectDeck(other, rows.slice(0, 1000).with(777, ['mot 777', 'word 777!']));
});

test('pictures and sounds last through a reload, registering, the file, the server and a snippet', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url);
  await page.goto('/decks/');
  await listBox(page).fill('#html:true\n[sound:hush.wav]silence\tquiet');
  await page.getByText('names the file “hush.wav”').first().waitFor();
  const broken = { name: 'broken.png', mimeType: 'image/png', buffer: Buffer.from('no') };
  await dropFile(listBox(page), sound('hush.wav'));
  await page.getByText('1 file was added').waitFor();
  await page.getByLabel('Add pictures or sounds').setInputFiles([broken, await photograph('the_sea.jpg')]);
  await page.getByText('cannot read the picture “broken.png”').waitFor();
  await cell(page, 'Description in row 2, Column 1').fill('waves');
  await page.getByLabel('Language of Column 2').selectOption('en-GB');
  await button(page, 'Add notes').click();
  await page.keyboard.type('Shh');
  await page.getByLabel('Title').fill('Calm');
  const deck = [
    {
      faces: [
        { audio: '', description: 'silence' },
        { text: 'quiet', lang: 'en-GB' },
      ],
      note: 'Shh',
    },
    [
      { image: '', description: 'waves' },
      { text: 'the sea', lang: 'en-GB' },
    ],
  ];
  async function expectWhole(where) {
    await expectDeck(where, deck);
    assert.deepEqual(await loadedMedia(where), [0.5, [600, 800]]);
  }
  await expectWhole(page);
  await expectWhole(await pasteSnippet(t, page));
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const file = readFileSync(await download.path());
  for (const { data } of JSON.parse(file).media) assert.doesNotMatch(atob(data.split(',')[1]), /Lovelace/);

  await link(page, 'Register with a password to store decks').click();
  await page.getByLabel('Nickname').fill('Ada');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Register').click();
  await page.waitForURL('/decks/');
  await expectWhole(page);
  await button(page, 'Store this deck').dblclick();
  await page.getByText('and 1 of 200 decks').waitFor();
  await expectAccessible(page);
  await expectWhole(await pasteSnippet(t, page));
  const shared = await sharedLink(page);

  await button(page, 'Start again').click();
  await button(page, 'Edit Calm').click();
  await expectWhole(page);

  // Whoever is next at this browser has a draft of their own.
  await page.request.post('/logout/');
  await page.goto(shared);
  await expectWhole(page);
  await page.goto('/decks/', { waitUntil: 'networkidle' });
  assert.equal(await listBox(page).inputValue(), '');
  await chooseFile(page, download.suggestedFilename(), file);
  await expectWhole(page);
});

test('a guest’s draft is offered to whoever logs in, until they take it or decline it', async (t) => {
  const arcade = await startArcade(t);
  for (const name of ['Ada', 'Max']) await arcade.player(name, { password: PASSWORD });
  const page = await openPage(t, arcade.url);
  const offer = page.getByText('A guest started “Calm” in this browser');
  async function visitAs(username) {
    await page.request.post('/logout/');
    if (username) await page.request.post('/login/', { form: { username, password: PASSWORD } });
    await page.goto('/decks/', { waitUntil: 'networkidle' });
  }
  await visitAs();
  await listBox(page).fill('chien, dog');
  await page.getByText('needs at least two complete rows').first().waitFor();
  await dropFile(listBox(page), sound('hush.wav'));
  await page.getByText('1 file was added').waitFor();
  await page.getByLabel('Title').fill('Calm');

  await visitAs('Max');
  await button(page, 'No, leave it').click();
  await visitAs('Max');
  assert.deepEqual([await offer.count(), await listBox(page).inputValue()], [0, '']);

  await visitAs();
  await link(page, 'Log in').click();
  await page.getByLabel('Nickname').fill('Ada');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.waitForURL('/decks/');
  await offer.waitFor();
  await listBox(page).fill('her, own');
  await button(page, 'Yes, open it').click();
  await button(page, 'Replace it').click();
  await button(page, 'Store this deck').click();
  await page.getByText('and 1 of 200 decks').waitFor();

  await visitAs('Ada');
  await expectDeck(page, [
    ['chien', 'dog'],
    [{ audio: '', description: 'hush' }, 'hush'],
  ]);
  assert.deepEqual([await loadedMedia(page), await offer.count()], [[0.5], 0]);
  await visitAs();
  assert.equal(await listBox(page).inputValue(), '');
});

test('a refused sound is named, what was sent before it can be freed, and a banned account is told so', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url);
  await signUp(page, 'Ada', PASSWORD);
  await page.goto('/decks/');
  await listBox(page).fill('chien, dog');
  await page.getByText('needs at least two complete rows').first().waitFor();
  await page
    .getByLabel('Add pictures or sounds')
    .setInputFiles([await photograph('sea.jpg'), sound('hush.wav')]);
  await page.getByText('2 files were added').waitFor();
  // The sound arrives damaged, so that the server refuses what the browser accepted.
  await page.route('/api/media', (route) =>
    route.continue(route.request().headers()['content-type'] === 'audio/wav' ? { postData: 'noise' } : {}),
  );
  await button(page, 'Store this deck').click();
  await page.getByText('“hush.wav” could not be stored. That is not a whole PNG').waitFor();
  await button(page, 'Free that space').click();
  await page.getByText('You are using 0 of 100 MB').waitFor();
  assert.equal(await button(page, 'Free that space').count(), 0);

  // The picture that was freed is sent again.
  await button(page, 'Remove row 3').click();
  await button(page, 'Store this deck').click();
  await page.getByText('and 1 of 200 decks').waitFor();

  const max = await arcade.player('Max', { password: PASSWORD });
  await runCommand(arcade.location, ['moderator', 'add', 'Max']);
  await max.post('/api/moderation/actions', { json: { action: 'ban', ids: [1] } });
  await page.reload();
  await page.getByText('A moderator has stopped this account').first().waitFor();
  assert.deepEqual(
    [await button(page, 'Store this deck').count(), await button(page, 'Edit Untitled deck').count()],
    [0, 1],
  );
});

test('a chosen separator lasts as long as its list, a card takes a file, and an edit ends the preview’s game', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  const separator = page.getByLabel('Between cards');
  await page.goto('/decks/');
  await listBox(page).fill('un one\ndeux two');
  await separator.selectOption('space');
  await expectDeck(page, [
    ['un', 'one'],
    ['deux', 'two'],
  ]);
  await turnACard(page);
  await page.getByLabel('Title').fill('Numbers');
  assert.equal(await button(page, 'Start the game').count(), 0);

  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Add a picture or sound to row 2, Column 1').click();
  await (await choosing).setFiles(sound('deux.wav'));
  await button(page, 'Listen to deux').waitFor();
  await button(page, 'Start the game').waitFor();
  assert.equal(await separator.inputValue(), 'space');

  await button(page, 'Start again').click();
  await listBox(page).fill('le chien, the dog\nle chat, the cat');
  await expectDeck(page, [
    ['le chien', 'the dog'],
    ['le chat', 'the cat'],
  ]);
});

test('a list that is pasted before the page’s script has come is read', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/deck-maker-*.js', (route) => released.then(() => route.continue()));
  await page.goto('/decks/', { waitUntil: 'commit' });
  await listBox(page).fill('a, b\nc, d');
  release();
  await expectDeck(page, [
    ['a', 'b'],
    ['c', 'd'],
  ]);
});

test('a link and a file of version 1 open, and the link asks before it replaces a draft', async (t) => {
  const kept = JSON.parse(readFileSync('test/fixtures/decks/version-1.json', 'utf8'));
  const page = await openPage(t, (await startArcade(t)).url);
  await page.goto('/decks/');
  await chooseFile(page, 'Colours.deck.json', JSON.stringify(kept.file));
  await expectDeck(page, [
    [
      { text: 'rouge', lang: 'fr' },
      { image: '', description: 'red' },
    ],
    [{ text: 'vert', lang: 'fr' }, 'green'],
  ]);
  assert.deepEqual(await loadedMedia(page), [[1, 1]]);
  await page.goto(kept.link);
  await page.getByText('Colours').first().waitFor();
  await link(page, 'Edit a copy').click();
  await button(page, 'Replace it').click();
  await expectDeck(page, [
    ['rouge', 'red'],
    ['vert', 'green'],
  ]);
});

test('a stored deck is deleted by its owner or a moderator, and by nobody else', async (t) => {
  const arcade = await startArcade(t);
  const [owner, visitor] = [await openPage(t, arcade.url), await openPage(t, arcade.url)];
  await signUp(owner, 'Ada', PASSWORD);
  await signUp(visitor, 'Max', PASSWORD);
  const store = async (title) =>
    (await (await owner.request.post('/api/decks', { data: { title, deck: ['a', 'b'] } })).json()).id;
  const ids = [await store('Mine'), await store('Rude')];

  await visitor.goto(`/decks/play/?deck=${ids[1]}`, { waitUntil: 'networkidle' });
  await expectAccessible(visitor);
  assert.equal(await button(visitor, 'Delete').count(), 0);
  await runCommand(arcade.location, ['moderator', 'add', 'Max']);
  await visitor.reload();
  await button(visitor, 'Delete').click();
  await button(visitor, 'Delete the deck').click();
  await visitor.getByText('The deck is deleted.').waitFor();

  await owner.goto('/profile/');
  await link(owner, 'Your decks').click();
  await button(owner, 'Delete Mine').click();
  await button(owner, 'Delete the deck').click();
  await owner.getByText('You have stored no decks yet.').waitFor();
  await visitor.goto(`/decks/play/?deck=${ids[0]}`);
  await visitor.getByText('There is no such deck').waitFor();
});

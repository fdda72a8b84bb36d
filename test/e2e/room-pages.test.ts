import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { startArcade } from '../support/arcade.js';
import { gameModule } from '../support/extra-games.js';
import { serveFiles } from '../support/file-server.js';
import { setsOf } from '../support/pairs-moves.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { card } from './pairs-player.js';
import { downloadCsv, openAsOwner, playFor, sendForm, tab } from './room-host.js';
import { join, see } from './room-member.js';
import {
  button,
  expectAccessible,
  goBack,
  link,
  openPage,
  SCREENS,
  sharedLink,
  sharedText,
  signUp,
} from './support.js';

const WORDS = 'chien\tdog\nchat\tcat\nseul\ncheval\thorse\nvache\tcow';

const lane = (page, name) => page.locator('.lanes li', { hasText: name });

test('three browsers race a pasted word list, one on another site, and the CSV has them in order', async (t) => {
  const arcade = await startArcade(t, { realTime: true, newSeed: () => 'class' });
  const host = await openAsOwner(t, arcade);
  await host.goto('/');
  await link(host, 'Join or make a room').click();
  await host.getByLabel('Title').fill('4B <animals>');
  await host.getByLabel('Cards', { exact: true }).selectOption('A word list that I paste');
  await button(host, 'Make the room').click();
  await see(host, 'A game needs at least two complete rows.');
  await host.locator('[name=list]').fill(WORDS);
  await see(host, 'Row 3 has nothing to match “seul”');
  await host.getByLabel('Levels').selectOption('Level 1 only');
  await expectAccessible(host);
  const room = await sendForm(host, arcade);
  const { options, deck } = await room.read();
  assert.deepEqual(deck.at(-1), ['vache', 'cow']);

  const byCode = await openPage(t, arcade.url, { viewport: SCREENS.phone });
  await byCode.goto('/rooms/');
  await byCode.getByLabel('Room code').fill('0000 0000');
  await button(byCode, 'Join').click();
  await see(byCode, 'There is no room with that code.');
  await byCode.getByLabel('Room code').fill(room.code.toLowerCase().replace(/..../, '$&-'));
  await button(byCode, 'Join').click();
  await join(byCode, 'Ada');

  const byLink = await openPage(t, arcade.url);
  await byLink.goto(await sharedLink(host));
  await join(byLink, 'Ben');
  await expectAccessible(byLink);
  assert.deepEqual(await byLink.context().cookies(), []);

  const snippet = await sharedText(host, 'Script tag');
  const school = await serveFiles(t, () => `<!doctype html><title>School</title>${snippet}`);
  const embedded = await openPage(t, school, { otherOrigins: [arcade.url] });
  await embedded.goto('/');
  await join(embedded, 'Cy');

  await see(host, '3 players');
  await expectAccessible(host);
  await host.evaluate(`window.heard = [];
    new MutationObserver(() => heard.push(commentary.textContent)).observe(commentary, { childList: true });`);
  await button(host, 'Start a race').press('Enter');
  await host.getByRole('timer').waitFor();

  const sets = setsOf(pairsRules.start('class', options).table);
  const missing = (times) => Array.from({ length: times }, () => [sets[0][0], sets[1][0]]).flat();
  /** In step, so that whoever has more cards to turn also takes longer, however busy the machine is. */
  async function turn(...plans) {
    for (let step = 0; plans.some(([, cards]) => step < cards.length); step++)
      await Promise.all(plans.map(([page, cards]) => step < cards.length && card(page, cards[step]).click()));
  }
  await Promise.all([byCode, byLink, embedded].map((page) => card(page, 0).waitFor()));
  await turn([byLink, sets[0]]);
  await lane(host, 'Ben')
    .getByText(`${100 / sets.length}%`)
    .waitFor();
  await expectAccessible(host);
  await turn(
    [byLink, sets.slice(1).flat()],
    [embedded, [...missing(3), ...sets.flat()]],
    [byCode, [...missing(8), ...sets.flat()]],
  );
  await host.getByRole('heading', { name: 'Ben wins!' }).waitFor();
  await expectAccessible(host);

  const rows = await downloadCsv(host, 'Download results (CSV)');
  assert.deepEqual(
    rows.map((row) => [row.rank, row.name, row['race place']]),
    [
      ['1', 'Ben', '1'],
      ['2', 'Cy', '2'],
      ['3', 'Ada', '3'],
    ],
  );
  const places = rows.map(({ rank, name, points }) => `Place ${rank}: ${name}, ${points}.`);
  assert.deepEqual(
    (await host.evaluate('heard')).filter((news) => news !== 'The first result is in.'),
    ['The race is about to start.', 'Go!', `The race is over. ${places.join(' ')}`],
  );

  await tab(host, 'Most missed').click();
  // Each player's first miss was a blind guess.
  await host.getByText('9 misses · 2 players').nth(1).waitFor();
  await button(host, 'Race again').click();
  await see(embedded, 'Get ready to race!');
  await button(host, 'Call it off').click();
  await host.getByRole('rowheader', { name: 'Ben' }).waitFor();
});

test('a deck goes from the maker to a room, which its owner looks after and deletes', async (t) => {
  const arcade = await startArcade(t, { limits: { fastestBeatMs: 100 } });
  const page = await openAsOwner(t, arcade, { reducedMotion: 'reduce' });
  await page.goto('/decks/');
  await page.locator('[name=list]').fill(WORDS);
  await page.locator('#title').fill('Animals');
  await button(page, 'Make a room').click();
  await page.locator('#new-room [name=title]:focus').waitFor();
  const room = await sendForm(page, arcade);
  await page.getByRole('heading', { name: 'Animals' }).waitFor();
  const [ada, ben] = [await room.join('Ada'), await room.join('Ben')];
  await playFor(arcade, ada, { msPerCard: 10 });
  await playFor(arcade, ben);

  await link(page, '1 game is held').click();
  await page.getByRole('link', { name: /^Watch the game of Ben/ }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Watch the game of Ada/ }).click();
  await page.getByRole('slider').waitFor();
  assert.deepEqual(await page.locator('.game').evaluate(({ recording }) => recording.deck[0]), [
    'chien',
    'dog',
  ]);
  await link(page, 'Back to the room').click();
  await page.waitForFunction(() => document.querySelector('#manage')?.getBoundingClientRect().top < 400);
  await button(page, 'Release the game of Ada').click();
  await page.getByRole('rowheader', { name: 'Ada' }).waitFor();

  await tab(page, 'Players').click();
  await button(page, 'Rename Ada').click();
  await page.getByLabel('New name').fill('ben');
  await page.keyboard.press('Enter');
  await see(page, 'Somebody in this room has that name');
  await expectAccessible(page);
  await button(page, 'Make one up').click();
  await see(page, 'Ada is now');
  await page.getByRole('rowheader', { name: (await ada.read('/me')).me.name }).waitFor();
  await button(page, 'Remove Ben').click();
  await button(page, 'Remove').click();
  await see(page, 'Ben was removed.');
  assert.equal((await ben.request('GET', '/me')).status, 401);

  await button(page, 'Lock').click();
  await see(page, 'Locked: nobody new can join');
  await tab(page, 'Settings').click();
  await page.getByLabel('Give players made-up names').check();
  await page.getByLabel('Close the room').check();
  await see(page, 'This room is closed');
  const { isLocked, generatesNames, isClosed } = await room.read();
  assert.deepEqual([isLocked, generatesNames, isClosed], [true, true, true]);
  await expectAccessible(page);

  await page.context().setOffline(true);
  await see(page, 'The connection is lost.');
  await page.context().setOffline(false);
  await page.getByText('The connection is lost.').first().waitFor({ state: 'hidden' });

  await button(page, 'Start afresh').click();
  await button(page, 'Delete the games').click();
  await see(page, 'No scores yet.');
  await button(page, 'Delete the room').click();
  await button(page, 'Delete everything').click();
  await see(page, 'You have no rooms yet.');
});

test('two hundred racers are all on a projector’s screen, and a move changes one lane', async (t) => {
  const arcade = await startArcade(t);
  const page = await openAsOwner(t, arcade);
  await page.goto('/rooms/');
  await page.getByLabel('Title').fill('Assembly');
  await page.getByRole('radio', { name: 'Match-up' }).check();
  await page.getByLabel('Difficulty').selectOption('Hard');
  const room = await sendForm(page, arcade);
  assert.deepEqual((await room.read()).options, { difficulty: 'hard' });
  const members = await Promise.all(
    Array.from({ length: 200 }, (_, index) => room.join(`Pupil ${index + 1}`)),
  );
  await button(page, 'Start a race').click();
  await page.getByRole('timer').waitFor();
  arcade.advance(5000);
  await Promise.all(
    members.map((member, index) => member.post('/progress', { race: 1, share: index / 200 })),
  );
  await lane(page, 'Pupil 200').waitFor();
  await see(page, 'Finished: 0 of 200');
  const hidden = await page.locator('.lanes bdi').evaluateAll(
    (names) =>
      names.filter((name) => {
        const { bottom } = name.closest('.scrolls').getBoundingClientRect();
        return (
          name.getBoundingClientRect().bottom > Math.min(bottom + 1, innerHeight) ||
          name.scrollWidth > name.clientWidth
        );
      }).length,
  );
  assert.equal(hidden, 0);

  await page.evaluate(`window.changed = new Set();
    new MutationObserver((changes) => changes.forEach(({ target }) => changed.add((target.closest ? target : target.parentNode).closest('li'))))
      .observe(document.querySelector('.lanes'), { subtree: true, attributes: true, childList: true, characterData: true });`);
  await members[119].post('/progress', { race: 1, share: 1 });
  await lane(page, 'Pupil 120').getByText('100%').waitFor();
  assert.equal(await page.evaluate('changed.size'), 1);
});

test('somebody else’s game takes its options as JSON, and a double press makes one room', async (t) => {
  const arcade = await startArcade(t, { extraGames: [gameModule()] });
  const page = await openAsOwner(t, arcade);
  await page.goto('/rooms/');
  await page.getByLabel('Title').fill('Kiosk');
  await page.getByRole('radio', { name: 'Stop <now>' }).check();
  await page.getByLabel('Options, as JSON').fill('{speed: 2}');
  await button(page, 'Make the room').click();
  await see(page, 'That is not JSON.');
  await page.getByLabel('Options, as JSON').fill('{"speed": 2}');
  await button(page, 'Make the room').evaluate((make) => [make.click(), make.click()]);
  await see(page, 'Waiting for the first player');
  assert.match(await sharedText(page, 'Script tag'), /Put your game’s element here/);
  await goBack(page);
  await link(page, 'Kiosk').waitFor();
  const { rooms } = await (await page.request.get('/api/rooms')).json();
  assert.equal(rooms.length, 1);
  assert.deepEqual((await arcade.guest().get(`/api/rooms/${rooms[0].code}`)).data.options, { speed: 2 });
});

test('whoever cannot make or host a room is told why', async (t) => {
  const arcade = await startArcade(t);
  const { code } = await makeRoom(await accountAt(arcade.url), { game: 'simon' });
  const page = await openPage(t, arcade.url);
  async function expectAt(address, text) {
    await page.goto(address);
    await see(page, text);
    await expectAccessible(page);
  }
  await expectAt('/room/', 'To make a room, you need an account');
  await expectAt(`/room/${code}/host`, 'Log in as the room’s owner');
  await expectAt('/room/00000000', 'Enter another code');
  await signUp(page, 'Ada');
  await expectAt('/rooms/', 'Give your profile a password first');
  await expectAt(`/room/${code}/host`, 'Only the room’s owner can do that.');

  await page.goto(`/fr/room/${code}`);
  await page.locator('[part=input]').fill('Zoé');
  await page.keyboard.press('Enter');
  await button(page, 'Jouer').waitFor();

  const shut = await openAsOwner(t, await startArcade(t, { makers: 'off' }));
  await shut.goto('/rooms/');
  await see(shut, 'has not opened it to new rooms');
});

// What stands between an owner and their room: a flood of members, a moderator, a limit, or not being logged in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DECK_STORAGE, ROOM_LIMITS } from '../../server/limits.js';
import { join } from '../../server/use-cases/rooms/members.js';
import { startArcade } from '../support/arcade.js';
import { PASSWORD, sound } from '../support/media.js';
import { accountAt, InRoom, makeRoom } from '../support/rooms.js';
import { expectQrCode, openAsOwner, playFor, sendForm, tab } from './room-host.js';
import { see } from './room-member.js';
import { logInUnseen, recordOf } from './shared-browser.js';
import { button, expectAccessible, link, openPage, sharedLink, signUp } from './support.js';

const DECK = [
  ['chien', 'dog'],
  ['chat', 'cat'],
];
const DAY = 86_400_000;
const REMOVE_ALL = 'Remove all without a game';

const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true });
const focused = (page) => page.evaluate(() => document.activeElement.localName);
const namesIn = async (owner) => (await owner.read('/host')).members.map(({ name }) => name);

/** A room of Pairs, and a page in which its owner is logged in. */
async function ownRoom(t, settings?) {
  const arcade = await startArcade(t, settings);
  const owner = await makeRoom(await accountAt(arcade.url), { game: 'pairs', deck: DECK });
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  await logInUnseen(page, 'Owner', PASSWORD);
  return { arcade, owner, page, hostAddress: `/room/${owner.code}/host` };
}

/** With no requests, which would only make the test slow. */
async function joinMany({ services, store }, { code }, count, prefix) {
  const room = await store.rooms.find(code);
  for (let index = 0; index < count; index++) await join(services, room, { name: `${prefix} ${index}` }, []);
}

test('a room that a script has filled is cleared by selection, and from the lobby', async (t) => {
  const { arcade, owner, page, hostAddress } = await ownRoom(t);
  await playFor(arcade, await owner.join('Ada'));
  await owner.join('Abbot');
  await joinMany(arcade, owner, 1400, 'Bot');
  await joinMany(arcade, owner, ROOM_LIMITS.members - 1402, 'Spam');
  assert.equal((await owner.stranger.post('/members', { name: 'Ben' })).code, 'room-full');
  await page.goto(hostAddress);
  await see(page, '2000 players');
  await page.locator('player-list li').first().waitFor();
  assert.equal(await page.locator('player-list li').count(), 60);
  const poll = await page.waitForResponse(/\/host\?/);
  assert.equal((await poll.json()).members.length, 200);

  await checkbox(page, 'Select all').check();
  await see(page, 'Selected: 2,000');
  await checkbox(page, 'Select all').uncheck();
  await page.getByLabel('Find a player').fill('bot');
  await checkbox(page, 'Select all').check();
  await page.getByLabel('Find a player').fill('abb');
  await checkbox(page, 'Select Abbot').uncheck();
  await button(page, 'Remove selected').click();
  await see(page, '1400 players leave the room. Games deleted with them: 0.');
  await button(page, 'Remove').click();
  await see(page, '1400 players were removed.');
  await see(page, 'Selected: 0');
  assert.deepEqual((await namesIn(owner)).slice(0, 2), ['Ada', 'Abbot']);

  await button(page.locator('room-lobby'), REMOVE_ALL).click();
  await see(page, '599 players have not finished a game.');
  await owner.join('Latecomer');
  await button(page, 'Remove').click();
  await see(page, '600 players were removed.');
  assert.equal(await focused(page), 'room-lobby');
  assert.deepEqual(await namesIn(owner), ['Ada']);
  assert.equal(await button(page, REMOVE_ALL).count(), 0);

  await joinMany(arcade, owner, 2, 'Again');
  await page.getByLabel('Find a player').clear();
  await checkbox(page, 'Select Again 1').check();
  await expectAccessible(page);
  await button(page.locator('player-list'), REMOVE_ALL).press('Enter');
  await page.context().setOffline(true);
  await button(page, 'Remove').click();
  await page.locator('confirm-dialog [role=alert]:not(:empty)').waitFor();
  await page.context().setOffline(false);
  await button(page, 'Remove').click();
  await see(page, '2 players were removed.');
  assert.equal(await focused(page), 'player-list');
  assert.deepEqual(await namesIn(owner), ['Ada']);
});

test('the owner is told that a moderator closed the room, and still has its board', async (t) => {
  const { arcade, owner, page, hostAddress } = await ownRoom(t);
  await playFor(arcade, await owner.join('Ada'));
  const moderator = new InRoom(await accountAt(arcade.url, 'Mod'), owner.code);
  await arcade.store.players.setModerator((await recordOf(arcade, 'Mod')).id, 1);
  await moderator.request('PATCH', '', { isClosed: true });

  await page.goto(`/room/${owner.code}`);
  await link(page, 'Open the host’s screen').waitFor();
  assert.equal(await page.title(), 'Room · Pairs Arcade');
  await page.goto('/rooms/');
  await see(page, 'Closed by a moderator');
  await page.goto(hostAddress);
  await see(page, 'A moderator closed this room');
  await page.getByRole('rowheader', { name: 'Ada' }).waitFor();
  await tab(page, 'Settings').click();
  await see(page, 'you cannot open it or change its title');
  assert.equal(await page.getByLabel('Title').or(page.getByLabel('Close the room')).count(), 0);
  await expectAccessible(page);

  await moderator.request('PATCH', '', { isClosed: false });
  await page.getByLabel('Title').fill('Class 5');
  await button(page, 'Save the title').click();
  await page.getByRole('heading', { name: 'Class 5' }).waitFor();
  assert.equal(await page.title(), 'Class 5 · Pairs Arcade');
});

test('a race’s replays wait for its end, and Start afresh takes every result off the screen', async (t) => {
  const { arcade, owner, page, hostAddress } = await ownRoom(t);
  const [ada, ben] = [await owner.join('Ada'), await owner.join('Ben')];
  await playFor(arcade, ben);
  await page.goto(hostAddress);
  await button(page, 'Start a race').click();
  await page.getByRole('timer').waitFor();
  arcade.advance(5000);
  await ben.round({ race: 1 });
  await playFor(arcade, ada, { race: 1 });
  await tab(page, 'Games').click();
  await see(page, 'Watch after the race');
  const replays = page.getByRole('link', { name: /^Watch the game/ });
  assert.match(await replays.getAttribute('aria-label'), /Ben/);
  await button(page, 'Finish now').click();
  await replays.nth(1).waitFor();
  await button(page, 'Back to the room').press('Enter');
  await page.locator('room-lobby').getByRole('rowheader', { name: 'Ada' }).waitFor();
  assert.equal(await page.locator('button:focus').innerText(), 'Start a race');

  // The board's own answers stop, so its last one is all that the page has.
  await page.route('**/leaderboard?*', (route) => route.abort());
  await tab(page, 'Settings').click();
  await button(page, 'Start afresh').click();
  await button(page, 'Delete the games').click();
  await see(page, 'The board is empty.');
  assert.equal(await page.getByRole('rowheader').count(), 0);
  await tab(page, 'Games').click();
  await see(page, 'Nobody has finished a game yet.');

  await owner.request('DELETE');
  await see(page, 'There is no room with that code.');
});

test('a refusal loses nothing that was typed, and a list of 1,000 pairs makes a room', async (t) => {
  const arcade = await startArcade(t);
  const page = await openAsOwner(t, arcade);
  const list = Array.from({ length: 1000 }, (_, index) => `mot ${index}\tword ${index}`).join('\n');
  await page.goto('/rooms/');
  await page.getByLabel('Title').fill('Dictionary');
  await page.getByLabel('Cards', { exact: true }).selectOption('A word list that I paste');
  await page.locator('[name=list]').evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new Event('input'));
  }, list);
  await see(page, '1000 rows are ready to play.');
  await page.getByLabel('Give players made-up names').check();
  async function expectRefusal(message) {
    await button(page, 'Make the room').click();
    await see(page, message);
  }

  const { limits } = arcade.services;
  const { storageBytes } = limits;
  limits.storageBytes = 1;
  await expectRefusal('The arcade has no space left');
  limits.storageBytes = storageBytes;

  const { id } = await recordOf(arcade, 'Teacher');
  const bytes = DECK_STORAGE.quotaBytes;
  const large = {
    id: 'large',
    owner_id: id,
    digest: '',
    type: 'audio/wav',
    bytes,
    expires_at: Date.now() * 2,
  };
  await arcade.store.decks.addMedium(large, sound(), () => undefined);
  await expectRefusal('An account can store 100 MB.');
  await page.request.delete('/api/media', { failOnStatusCode: true });

  let last;
  for (let count = 0; count < ROOM_LIMITS.rooms; count++)
    last = await (await page.request.post('/api/rooms', { data: { title: 'Other', game: 'simon' } })).json();
  await expectRefusal('An account can have 100 rooms.');
  await page.request.delete(`/api/rooms/${last.code}`, { failOnStatusCode: true });

  // Coming back from another tab loads the rooms again, which may fail.
  await page.route('**/api/decks', (route) => route.abort());
  await Promise.all([
    page.waitForEvent('requestfailed'),
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]);

  const { title, deck, generatesNames } = await (await sendForm(page, arcade)).read();
  assert.deepEqual([title, deck.length, generatesNames], ['Dictionary', 1000, true]);
});

test('an owner replaces a pass and typed names, hides the board, and ends the year', async (t) => {
  const { arcade, owner, page, hostAddress } = await ownRoom(t);
  const ada = await owner.join('Ada');
  await playFor(arcade, ada);
  await page.addInitScript('navigator.wakeLock.request = async (type) => void (window.keptAwake = type)');
  await page.goto(hostAddress);
  await see(page, 'npm start -- --lan');
  assert.equal(await page.evaluate('keptAwake'), 'screen');
  await button(page, 'Pass of Ada').click();
  await expectAccessible(page);
  await button(page, 'Replace the pass').click();
  await button(page, 'Replace it').click();
  await see(page, 'This is the new pass.');
  const pass = await page.locator('.slip dd').last().textContent();
  assert.equal((await ada.request('GET', '/me')).status, 401);
  assert.equal((await owner.stranger.post('/members', { pass })).data.name, 'Ada');
  await page.keyboard.press('Escape');

  await tab(page, 'Settings').click();
  await page.getByLabel('Hide the leaderboard from players').check();
  await see(page, 'It is hidden from players.');
  assert.equal((await owner.stranger.request('GET', '/leaderboard')).code, 'leaderboard-hidden');
  await button(page, 'Show it here').click();
  await page.getByRole('rowheader', { name: 'Ada' }).waitFor();
  await page.getByLabel('Give players made-up names').check();
  await button(page, 'Replace them').click();
  await page.getByRole('rowheader', { name: 'Ada', exact: true }).waitFor({ state: 'detached' });
  assert.notDeepEqual(await namesIn(owner), ['Ada']);

  await button(page, 'End the year').click();
  await button(page, 'Remove everyone').click();
  await see(page, 'Waiting for the first player');
});

test('an idle room is kept, and one that lost its deck goes on with another activity', async (t) => {
  const { arcade, owner, page, hostAddress } = await ownRoom(t);
  const expiry = async () => (await owner.client.get('/api/rooms')).data.rooms[0].expiresAt;
  const before = await expiry();
  arcade.advance(10 * DAY);
  await page.goto('/rooms/');
  await see(page, `Deleted on ${new Date(before).toLocaleDateString('en-GB', { dateStyle: 'medium' })}`);
  await button(page, 'Keep Class 4').click();
  await see(page, '“Class 4” is kept until');
  assert.equal(await expiry(), before + 10 * DAY);

  await owner.client.request('DELETE', `/api/decks/${(await owner.read()).deckId}`);
  await page.goto(hostAddress);
  await tab(page, 'Settings').click();
  await see(page, 'closed because its deck was deleted');
  assert.equal(await page.getByLabel('Close the room').count(), 0);

  await tab(page, 'Activities').click();
  await button(page, 'Add an activity').click();
  await page.getByRole('radio', { name: 'Match-up' }).check();
  await page.getByLabel('Cards', { exact: true }).selectOption('A word list that I paste');
  await page
    .locator('[name=list]')
    .fill([...'abcdefghijklmno'].map((letter) => `le ${letter}\tthe ${letter}`).join('\n'));
  await see(page, 'Each game deals 6 of the 15 rows.');
  await button(page, 'Add the activity').click();
  await see(page, 'Join at');
  await button(page, 'Edit le a, le b, le c').click();
  await page.getByLabel('Name of the activity').fill('Letters');
  await page.getByLabel('Due date').fill('2099-01-31');
  await button(page, 'Save the activity').click();
  await see(page, 'Match-up · Due 31 Jan 2099');
  await button(page, 'Delete Pairs').click();
  await button(page, 'Delete the activity').click();
  await see(page, '“Pairs” is deleted.');
  await button(page, 'Start a race').click();
  await page.getByRole('timer').waitFor();
  assert.equal((await owner.read('/host')).raceActivity, 2);
});

test('on the local network, the QR code leads there even from localhost', async (t) => {
  const { owner, page, hostAddress } = await ownRoom(t);
  const lanOrigin = 'http://192.0.2.5:3000';
  await page.route(/\/host\?members/, async (route) =>
    route.fulfill({ json: { ...(await owner.read('/host')), lanOrigin } }),
  );
  await page.goto(hostAddress);
  await see(page, 'Join at 192.0.2.5:3000/rooms');
  await expectQrCode(page.locator('#qr'), `${lanOrigin}/room/${owner.code}`);
  assert.equal(await sharedLink(page), `${lanOrigin}/room/${owner.code}`);
  assert.equal(await page.getByText('--lan').count(), 0);
});

test('a banned account is told that it cannot make a room', async (t) => {
  const arcade = await startArcade(t);
  const page = await openAsOwner(t, arcade);
  const moderator = await accountAt(arcade.url, 'Mod');
  await arcade.store.players.setModerator((await recordOf(arcade, 'Mod')).id, 1);
  const ids = [(await recordOf(arcade, 'Teacher')).id];
  assert.equal(
    (await moderator.post('/api/moderation/actions', { json: { action: 'ban', ids } })).status,
    200,
  );
  await page.goto('/rooms/');
  await see(page, 'A moderator has stopped this account');
});

test('registering, adding a password and logging in come back to where they began', async (t) => {
  const { arcade, page: owner, hostAddress } = await ownRoom(t);
  for (const isGuest of [true, false]) {
    const page = await openPage(t, arcade.url);
    if (!isGuest) await signUp(page, 'Ben');
    await page.goto('/rooms/');
    await link(page, isGuest ? 'Register now' : 'Add a password').click();
    if (isGuest) await page.getByLabel('Nickname').fill('Ada');
    await page.locator('[type=password]:visible').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await button(page, 'Make the room').waitFor();
  }

  for (const address of ['/fr/rooms/', `/fr${hostAddress}`]) {
    await owner.context().clearCookies();
    await owner.goto(address);
    await owner.locator('.state a[href*=login]').click();
    await owner.locator('[name=username]').fill('Owner');
    await owner.locator('[name=password]').fill(PASSWORD);
    await owner.keyboard.press('Enter');
    await see(owner, 'Class 4');
    assert.equal(owner.url(), arcade.url + address);
  }
});

// <pairs-room> says only what is true of each game, and a race neither costs a game nor can be cheated by a reload.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chameleonRules } from '../../components/rules/chameleon/rules.js';
import { turnStartsAt } from '../../components/rules/sequence.js';
import { accountAt, InRoom } from '../support/rooms.js';
import { card, clearLevel } from './pairs-player.js';
import { embedRoom, gamesOf, join, play, see, startRace, WORDS } from './room-member.js';
import { button, expectAccessible, waitForState } from './support.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const STRICT = { game: 'chameleon', options: { strict: true } };

const news = (page) => page.locator('.game > [slot=actions]').textContent();
const nextReceipt = (page) =>
  page.evaluate(
    () => new Promise((resolve) => addEventListener('pairs-receipt', ({ detail }) => resolve(detail))),
  );
const playTime = (page) => page.locator('.game').evaluate((game) => game.playTime);
const untilPlayTime = (page, time) =>
  page.locator('.game').evaluate(async (game, time) => {
    while (game.playTime < time) await new Promise((resolve) => setTimeout(resolve, 50));
  }, time);

test('of two games played offline, one waits and arrives, and the other says first that it will not count', async (t) => {
  const { owner, member } = await embedRoom(t, WORDS);
  const page = await member('Ada');
  const receipt = nextReceipt(page);
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  await page.context().setOffline(true);
  await clearLevel(page);
  await see(page, 'Your game is kept on this device');

  await button(page, 'Play Again').click();
  await see(page, 'This game will not count: the room cannot be reached.');
  await button(page, 'Play unranked now').click();
  await see(page, 'Unranked: the room cannot be reached');
  await clearLevel(page);
  await page.context().setOffline(false);
  await receipt;
  assert.equal(await news(page), 'This game does not count: the room cannot be reached.');
  assert.deepEqual(await gamesOf(owner), ['Ada']);
});

test('a game waits while the room has no storage, and its receipt names its member after Next player', async (t) => {
  const { member } = await embedRoom(t, WORDS);
  const page = await member('Ada');
  const receipt = nextReceipt(page);
  const json = { error: { code: 'over-quota', message: 'No room.' } };
  const headers = { 'access-control-allow-origin': '*' };
  await page.route('**/games', (route) => route.fulfill({ status: 403, headers, json }));
  await play(page);
  await see(page, 'will be sent when the room can take it');
  await button(page, 'Next player').click();
  await join(page, 'Bob');
  await page.unrouteAll();
  assert.equal((await receipt).member.name, 'Ada');
  assert.equal(await page.getByText('Your game is').count(), 0);
});

test('a rank is shown only while it is true, and a locked room hides its board from a stranger', async (t) => {
  const { arcade, owner, member } = await embedRoom(t, WORDS);
  const [ada, bob] = [await member('Ada'), await member('Bob')];
  await ada.clock.install();
  await ada.reload();
  await button(ada, 'Start the game').click();
  await waitForState(ada, 'playing');
  // So slow a start that Bob wins, whatever the deals.
  await ada.clock.fastForward(50_000);
  arcade.advance(50_000);
  await clearLevel(ada);
  await see(ada, 'Your best is ranked 1 in this room.');
  await play(bob);
  await see(ada, 'Ranked 2 of 2');
  assert.equal(await news(ada), 'Your game is in.');

  await button(bob, 'Next player').click();
  await bob.getByRole('rowheader', { name: 'Ada' }).waitFor();
  await owner.request('PATCH', '', { isLocked: true });
  await see(bob, 'This room is locked');
  assert.equal(await bob.locator('[part=side]').count(), 0);

  await owner.request('DELETE', '/host/games');
  await ada.getByText('Your game is in.').waitFor({ state: 'hidden' });
  assert.equal(await news(ada), '');
});

test('a game that Start afresh removed is refused, and that is not said of the next one', async (t) => {
  const { owner, member } = await embedRoom(t, WORDS);
  const page = await member('Ada');
  // The first try reaches the room, and its answer is lost.
  let tries = 0;
  await page.route('**/games', async (route) => {
    if (!tries++) await route.fetch();
    await route.abort();
  });
  await play(page);
  await see(page, 'Your game is kept on this device');
  await owner.request('DELETE', '/host/games');
  await button(page, 'Play Again').click();
  await waitForState(page, 'playing');
  await page.unrouteAll();
  await clearLevel(page);
  await see(page, 'ranked 1 in this room. An earlier game of yours could not be ranked.');
});

test('a refusal that comes after Next player is told to its member when they are back, once', async (t) => {
  const { member } = await embedRoom(t, WORDS);
  const page = await member('Ada');
  let leave;
  const hasLeft = new Promise((resolve) => (leave = resolve));
  const json = { error: { code: 'expired-round', message: 'Too late.' } };
  await page.route('**/games', async (route) => {
    await hasLeft;
    await route.fulfill({ status: 422, headers: { 'access-control-allow-origin': '*' }, json });
  });
  await play(page);
  await button(page, 'Next player').click();
  leave();
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith('untold-refusal')));
  assert.equal(await page.getByText('An earlier game').count(), 0);
  await page.getByRole('button', { name: /Ada/ }).click();
  await page.locator('[part=news]').getByText('An earlier game of yours could not be ranked.').waitFor();
  await page.reload();
  await button(page, 'Start the game').waitFor();
  assert.equal(await page.getByText('An earlier game').count(), 0);
});

test('a room that a moderator closes in mid-race shows nothing of itself, and has its deck once it is open again', async (t) => {
  const room = await embedRoom(t, WORDS);
  const { arcade, owner } = room;
  const moderator = new InRoom(await accountAt(arcade.url, 'Mod'), owner.code);
  const { players } = arcade.services.store;
  await players.setModerator((await players.find({ name_key: 'mod' })).id, 1);
  const page = await room.member('Ada');
  await startRace(room, page);
  await card(page, 0).click();
  const turned = await card(page, 0).getAttribute('aria-label');
  await moderator.request('PATCH', '', { isClosed: true });
  await see(page, 'This room is closed.');
  await page.reload();
  await see(page, 'This room is closed.');
  assert.equal(await page.getByText('Class 4').count(), 0);
  await expectAccessible(page);

  await moderator.request('PATCH', '', { isClosed: false });
  await button(page, 'Resume').click();
  await see(page, 'Class 4');
  assert.equal(await card(page, 0).getAttribute('aria-label'), turned);
});

test('a member with a game under way chooses between it and the race', async (t) => {
  const room = await embedRoom(t, WORDS);
  const [ada, bob] = [await room.member('Ada'), await room.member('Bob')];
  for (const page of [ada, bob]) {
    await button(page, 'Start the game').click();
    await card(page, 0).click();
  }
  await room.owner.post('/host/race');
  await see(ada, 'the game that is under way will be lost');
  await expectAccessible(ada);
  await button(ada, 'Keep playing').click();
  await button(bob, 'Join the race').click();
  room.arcade.advance(5000);
  await bob.locator('[part=race]').getByText('Bob (you)').waitFor();

  assert.doesNotMatch(await card(ada, 0).getAttribute('aria-label'), /face down/);
  await button(ada, 'End game').click();
  await button(ada, 'Yes, end it').click();
  await see(ada, 'Your game is in');
  await button(ada, 'Join the race').click();
  await see(bob, 'Finished: 0 of 2');
});

test('a reload in a race does not wind the clock back, nor does a second tab', async (t) => {
  const room = await embedRoom(t, { game: 'match-up', deck: WORDS.deck });
  const page = await room.member('Ada');
  await startRace(room, page);
  await card(page, 0).click();
  await untilPlayTime(page, (await playTime(page)) + 1500);
  const before = await playTime(page);
  await page.reload();
  await button(page, 'Resume').waitFor();
  assert.ok((await playTime(page)) >= before);

  const other = await page.context().newPage();
  await other.goto('/');
  await button(other, 'Resume').click();
  await untilPlayTime(other, before + 2000);
  await button(other, 'Pause').click();
  await button(page, 'Resume').click();
  assert.ok((await playTime(page)) >= (await playTime(other)));
});

test('Simon in a race shows no step twice after a reload, and does not offer the starting level', async (t) => {
  const room = await embedRoom(t, { game: 'simon', options: { level: 1 } });
  const page = await room.member('Ada');
  await startRace(room, page);
  await see(page.locator('.game .panel'), 'Your turn');
  const before = await playTime(page);
  await page.reload();
  await button(page, 'Resume').waitFor();
  assert.ok((await playTime(page)) >= before);
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('group', { name: 'Sounds' }).waitFor();
  assert.equal(await page.getByRole('group', { name: 'Starting level' }).count(), 0);
});

test('a save of Chameleon outlasts a race, which has no strict switch, and says when it is too old to rank', async (t) => {
  const room = await embedRoom(t, STRICT, { newSeed: () => 'known' });
  const { sequence } = chameleonRules.start('known', STRICT.options);
  const page = await room.member('Ada');
  await button(page, 'Start').click();
  await untilPlayTime(page, turnStartsAt(sequence));
  await page.locator('[part~=pad]').nth(sequence.steps[0]).click();
  await button(page, 'Save & Leave').click();

  await startRace(room, page);
  await untilPlayTime(page, turnStartsAt(sequence));
  await page.reload();
  await button(page, 'Resume').waitFor();
  assert.ok((await playTime(page)) >= turnStartsAt(sequence));
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: 'Sound' }).waitFor();
  assert.equal(await page.getByRole('checkbox', { name: /strict/i }).count(), 0);
  await page.keyboard.press('Escape');
  await button(page, 'End Game').click();
  await room.owner.request('DELETE', '/host/race');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.getByRole('button', { name: /^(Play Again|Restart)$/i }).click();
  await see(page, 'Your saved game is at level 2.');
  await see(page, 'still ranked');

  await page.clock.setFixedTime(Date.now() + 7 * DAY_MS);
  await page.reload();
  await button(page, 'Start').click();
  await see(page, 'Its round has expired, so continuing is unranked.');
});

// A member in a room that lasts: several activities, a pass, a shared device, and what the owner changes meanwhile.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simonRules } from '../../components/rules/simon/rules.js';
import { startArcade } from '../support/arcade.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { emptyGrid } from './match-up-player.js';
import { card, clearLevel } from './pairs-player.js';
import { embedRoom, gamesOf, join, play, see, startRace, WORDS } from './room-member.js';
import { button, expectAccessible, openPage, SCREENS, waitForState } from './support.js';

const DAY_MS = 24 * 60 * 60 * 1000;

const activity = (page, title) => page.locator('[part=activity]', { hasText: title });
const playerOf = (page, name) => page.locator('[part=bar] bdi').getByText(name).waitFor();
const deckOf = (page) => page.locator('.game').evaluate(({ deck }) => deck);

async function enterPass(page, pass) {
  await page.getByLabel('Your pass').and(page.locator(':focus')).fill(pass);
  await page.keyboard.press('Enter');
}

/** A room, and a phone that has yet to open the arcade's own page for it. */
async function onOwnPage(t, fields) {
  const arcade = await startArcade(t, { realTime: true });
  const owner = await makeRoom(await accountAt(arcade.url), fields);
  return { arcade, owner, page: await openPage(t, arcade.url, { viewport: SCREENS.phone }) };
}

test('a new activity reaches an open screen, the list says what is due and done, and Back works', async (t) => {
  const { owner, page } = await onOwnPage(t, WORDS);
  await page.goto(`/room/${owner.code}`);
  await join(page, 'O’Brien');
  await button(page, 'Start the game').waitFor();
  assert.equal(await button(page, 'Activities').count(), 0);

  const deck = ['un', 'deux', 'trois'];
  await owner.post('/activities', { title: 'Numbers', game: 'match-up', deck, dueAt: Date.now() - DAY_MS });
  await see(page, 'There is a new activity: Numbers.');
  await button(page, 'Activities').click();
  assert.match(await activity(page, 'Numbers').innerText(), /Was due[^]*Not started/);
  await expectAccessible(page);
  await activity(page, 'Numbers').press('Enter');
  await button(page, 'Play').click();
  assert.deepEqual([new URL(page.url()).search, await deckOf(page)], ['?activity=2', deck]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await waitForState(page, 'playing');
  await page.evaluate(() => history.back());
  await button(page, 'Keep playing').click();
  assert.equal(new URL(page.url()).search, '?activity=2');
  await emptyGrid(page);
  await see(page, 'Your game is in.');
  await page.evaluate(() => history.back());
  await activity(page, 'Numbers').getByText('Done late').waitFor();

  await activity(page, 'Pairs').click();
  await button(page, 'Start the game').click();
  await card(page, 0).click();
  await button(page, 'End game').click();
  await button(page, 'Yes, end it').click();
  await button(page, 'Activities').click();
  await activity(page, 'Pairs').getByText('Started', { exact: true }).waitFor();

  await owner.request('DELETE', '/activities/2');
  await page.goto(`/room/${owner.code}?activity=2`);
  await button(page, 'Start the game').waitFor();
});

test('a lesson of Recall has a mark and no rank, and what it keeps is its activity’s and its member’s', async (t) => {
  const { arcade, owner, member } = await embedRoom(t, WORDS);
  const deck = [
    ['un', 'one'],
    ['deux', 'two'],
  ];
  await owner.addActivity({ title: 'Numbers', game: 'recall', options: { ask: 'learn' }, deck });
  const page = await member('Ada');
  await activity(page, 'Numbers').click();
  await button(page, 'Start').click();
  await waitForState(page, 'playing');
  arcade.advance(60_000);
  const box = page.locator('recall-game input:read-write');
  while ((await page.locator('recall-game').getAttribute('state')) !== 'over') {
    const prompt = await page.locator('[part~=prompt]').textContent();
    const [, answer] = deck.find(([question]) => prompt.includes(question));
    if (await button(page, 'Next').count()) await button(page, 'Next').press('Enter', { delay: 200 });
    else if (await box.count()) await box.fill(answer).then(() => box.press('Enter'));
    else await page.locator('[part=choice]', { hasText: answer }).press('Enter');
  }
  await see(page, /^Your game is in\.$/);
  assert.equal(await page.locator('[part=side]').count(), 0);
  await button(page, 'Activities').click();
  await activity(page, 'Numbers').getByText('Mark: 100%').waitFor();

  const kept = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(':memory')));
  assert.match((await kept()).join(), /:activity:2:player:\d+:recall:memory$/);
  await button(page, 'My pass').click();
  await button(page, 'Forget me on this device').click();
  assert.deepEqual(await kept(), []);
});

test('a member is told that their activity was removed, until they play the one that is left', async (t) => {
  const { owner, member } = await embedRoom(t, WORDS);
  await owner.post('/activities', { title: 'Colours', game: 'simon' });
  const page = await member('Ada');
  await activity(page, 'Colours').click();
  await page.locator('simon-game').waitFor();
  await owner.request('DELETE', '/activities/2');
  await see(page, 'That activity has been removed.');
  await play(page);
  await see(page, /^Your game is in\. Your best is ranked 1 in this room\.$/);
});

test('a race pulls members from other activities, and calls a latecomer', async (t) => {
  const room = await embedRoom(t, WORDS, { inside: '<simon-game></simon-game>' });
  await room.owner.post('/activities', { title: 'Colours', game: 'simon' });
  const ada = await room.member('Ada');
  await activity(ada, 'Colours').click();
  await ada.locator('pairs-room > simon-game').waitFor();
  await room.owner.post('/host/race', { activity: 1 });
  await see(ada, 'Get ready to race!');
  room.arcade.advance(5000);
  await card(ada, 0).click();
  const turned = await card(ada, 0).getAttribute('aria-label');
  assert.equal(await ada.locator('simon-game').isVisible(), false);

  await button(ada, 'Activities').click();
  await button(ada, 'Back to the race').click();
  await button(ada, 'Resume').click();
  assert.equal(await card(ada, 0).getAttribute('aria-label'), turned);

  const bob = await room.member('Bob');
  await button(bob, 'Join the race').click();
  await see(bob, 'Finished: 0 of 2');
});

test('a corrected deck comes with the next game, and a race keeps its cards through a reload', async (t) => {
  const room = await embedRoom(t, WORDS);
  const { owner } = room;
  const { deckId } = await owner.read();
  const correct = (deck) => owner.client.request('PUT', `/api/decks/${deckId}`, { json: { deck } });
  const page = await room.member('Ada');
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  const corrected = ['chien', 'chat', 'louve', 'ours'];
  await correct(corrected);
  await clearLevel(page);
  await see(page, 'Your game is in.');
  assert.deepEqual(await deckOf(page), WORDS.deck);
  await play(page);
  await see(page, 'Your game is in.');
  assert.deepEqual(await deckOf(page), corrected);

  await startRace(room, page);
  await card(page, 0).click();
  const turned = await card(page, 0).getAttribute('aria-label');
  await correct(['un', 'deux']);
  await page.reload();
  await button(page, 'Resume').click();
  assert.equal(await card(page, 0).getAttribute('aria-label'), turned);
  assert.deepEqual(await deckOf(page), corrected);
});

test('a slip’s address joins a locked room and leaves no pass behind, and a replaced pass loses no game', async (t) => {
  const { owner, page } = await onOwnPage(t, WORDS);
  const [ada] = (await owner.post('/host/members', { names: ['Ada'] })).data.members;
  await owner.request('PATCH', '', { isLocked: true });
  await page.goto(`/room/${owner.code}#pass=${ada.pass}`);
  await playerOf(page, 'Ada');
  assert.equal(new URL(page.url()).hash, '');
  assert.ok(!(await page.evaluate(() => JSON.stringify({ ...localStorage }))).includes(ada.pass));

  await page.route('**/games', (route) => route.abort());
  await play(page);
  await see(page, 'Your game is kept on this device');
  const { pass } = (await owner.post(`/host/members/${ada.id}/pass`)).data;
  await see(page, 'your pass was replaced');
  await page.unrouteAll();
  const isRefused = page.waitForResponse('**/games');
  await page.reload();
  assert.equal((await isRefused).status(), 401);
  await button(page, 'I have a pass').click();
  await enterPass(page, ada.pass);
  await see(page, 'That pass does not work in this room.');
  await expectAccessible(page);
  await enterPass(page, pass.toLowerCase().replace(/...../, '$&-'));
  await see(page, 'Your game is in.');
  assert.deepEqual(await gamesOf(owner), ['Ada']);
});

test('a tab that was left open does not show its pass to the next to scan a slip', async (t) => {
  const { arcade, owner, page } = await onOwnPage(t, WORDS);
  const [ada, ben] = (await owner.post('/host/members', { names: ['Ada', 'Ben'] })).data.members;
  await page.goto(`/room/${owner.code}#pass=${ada.pass}`);
  await playerOf(page, 'Ada');
  const next = await page.context().newPage();
  await next.goto(`${arcade.url}/room/${owner.code}#pass=${ben.pass}`);
  await playerOf(next, 'Ben');
  await button(next, 'My pass').click();
  await next.locator('[part=pass]').waitFor();
  await page.bringToFront();
  await button(page, 'My pass').click();
  await see(page, 'your pass is not shown');
});

test('a taken name leads to the pass, and whoever joined at a shared screen is picked again', async (t) => {
  const { owner, member } = await embedRoom(t, WORDS);
  const school = await member('Ada');
  await button(school, 'My pass').click();
  const pass = await school.locator('[part=pass] [aria-hidden]').textContent();
  await expectAccessible(school);
  await school.keyboard.press('Escape');

  const home = await member();
  await home.getByLabel('Your name').fill('ada');
  await home.keyboard.press('Enter');
  await see(home, 'If that is you, press “I have a pass”.');
  await button(home, 'I have a pass').click();
  await enterPass(home, pass);
  await playerOf(home, 'Ada');

  await button(school, 'Next player').press('Enter');
  await join(school, 'Bob');
  await button(school, 'Next player').press('Enter');
  const [{ id }] = (await owner.read('/host')).members;
  await owner.request('PATCH', `/host/members/${id}`, { name: 'Ada L' });
  await school.getByLabel('Your name').fill('Ada');
  await school.keyboard.press('Enter');
  await see(school, 'is now called Ada L.');
  assert.equal((await owner.read('/host')).members.length, 2);

  await owner.request('PATCH', '', { isLocked: true });
  await school.reload();
  await button(school, 'Continue as Bob').waitFor();
  await expectAccessible(school);
  await button(school, 'Continue as Ada L').click();
  await button(school, 'My pass').click();
  await see(school, 'your pass is not shown');
  assert.equal(await school.locator('[part=pass]').count(), 0);
  await button(school, 'Forget me on this device').click();
  await see(school, 'This room is locked');
  assert.deepEqual(await school.locator('.known li').allInnerTexts(), ['Continue as Bob']);
});

test('Finish now ends a game where it stands, and the podium waits for one that is cut off', async (t) => {
  const options = { level: 1 };
  const room = await embedRoom(t, { game: 'simon', options }, { newSeed: () => 'known' });
  const [first] = simonRules.start('known', options).sequence.steps;
  const [ada, bob] = [await room.member('Ada'), await room.member('Bob')];
  await startRace(room, ada, bob);
  for (const page of [ada, bob]) {
    await see(page.locator('.game .panel'), 'Your turn');
    await page.locator('[part~=pad]').nth(first).click();
  }
  await bob.context().setOffline(true);
  await room.owner.post('/host/race/finish');
  await see(ada, 'Your place in the race: 1 of 2');
  await see(ada.locator('.verdict'), '1 result is not in yet');
  await see(ada, 'your game ended where it stood');
  await expectAccessible(ada);

  // Bob hears of the next race before he hears of this one's end.
  await room.owner.post('/host/race');
  const isSent = bob.waitForResponse('**/games');
  await bob.context().setOffline(false);
  await isSent;
  const { races } = await room.owner.read('/host/races');
  assert.deepEqual(
    races.at(-1).racers.map(({ name, score }) => `${name} ${score}`),
    ['Ada 5', 'Bob 5'],
  );
});

test('a hidden leaderboard goes from an open screen, and no rank or place is claimed', async (t) => {
  const room = await embedRoom(t, WORDS);
  const page = await room.member('Ada');
  await play(page);
  await see(page, 'Your best is ranked 1 in this room.');
  await room.owner.request('PATCH', '', { hidesLeaderboard: true });
  await page.locator('[part=side]').waitFor({ state: 'detached' });
  await startRace(room, page);
  await clearLevel(page);
  await see(page, /^Your game is in\.$/);
  assert.equal(await page.getByText(/ranked \d|place|podium|Finished:/i).count(), 0);
});

test('an embed takes counters, each game its own, and keeps a member’s screen awake', async (t) => {
  const { owner, page } = await onOwnPage(t, WORDS);
  await owner.post('/activities', { title: 'Quick', game: 'match-up' });
  await page.addInitScript(`window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });`);
  await page.goto(`/embed/room/${owner.code}?counters=time,total&activity=1`);
  await join(page, 'Ada');
  assert.equal(await page.locator('pairs-board').evaluate(({ counters }) => counters), 'time total');
  assert.equal(await page.evaluate('locks'), 1);
  await button(page, 'Activities').click();
  await activity(page, 'Quick').click();
  await button(page, 'Play').waitFor();
  assert.equal(await page.locator('match-up-game').evaluate(({ counters }) => counters), 'time');
  await button(page, 'Next player').press('Enter');
  await page.waitForFunction('locks === 0');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { chameleonRules } from '../../components/rules/chameleon/rules.js';
import { simonRules } from '../../components/rules/simon/rules.js';
import { LIMITS } from '../../server/limits.js';
import { writeModule } from '../support/extra-games.js';
import { emptyGrid } from './match-up-player.js';
import { byKeyboard, card, clearLevel } from './pairs-player.js';
import { embedRoom, gamesOf, join, play, see, startRace, WORDS } from './room-member.js';
import { button, expectAccessible, leaderboardRow, SCREENS, waitForState } from './support.js';

async function untilRacer(owner, name, isSo) {
  for (;;) {
    const racer = (await owner.read('/host/race')).racers.find((each) => each.name === name);
    if (racer && isSo(racer)) return racer;
  }
}

test('people share one screen on another origin, and a game finished offline is sent once, as its player’s', async (t) => {
  const { owner, member } = await embedRoom(t, WORDS);
  const page = await member(undefined, { viewport: SCREENS.phone });
  await page.getByLabel('Your name').fill('<b>');
  await button(page, 'Join').click();
  await see(page, 'A name cannot contain < >');
  await expectAccessible(page);
  await join(page, 'Ada');
  await play(page);
  await see(page, 'Your best is ranked 1 in this room.');
  await leaderboardRow(page, 'Ada');
  await expectAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  // The first try reaches the room, and its answer is lost.
  let tries = 0;
  await page.route('**/games', async (route) => {
    if (!tries++) await route.fetch();
    await route.abort();
  });
  await play(page);
  await see(page, 'Your game is kept on this device');
  await play(page);
  await button(page, 'Play Again').click();
  await waitForState(page, 'playing');
  assert.equal(await page.getByText('Unranked').count(), 0);
  await button(page, 'Next player').click();
  await button(page, 'Yes, hand over').click();
  await page.getByLabel('Your name').fill('ada');
  await page.keyboard.press('Enter');
  await see(page, 'Somebody in this room has that name');
  await join(page, 'Bob');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await play(page);
  await see(page, 'Your game is in.');
  assert.deepEqual(await gamesOf(owner), ['Bob', 'Ada', 'Ada', 'Ada']);
  assert.deepEqual(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /waiting/.test(key))),
    [],
  );
  assert.deepEqual(await page.context().cookies(), []);

  await page.locator('pairs-room').evaluate((room) => room.nextPlayer());
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await button(page, 'Continue as Ada').click();
  await page.getByRole('row', { name: /Ada.*You/ }).waitFor();
});

test('a member’s screen follows what the owner does, with storage blocked too', async (t) => {
  const { owner, member } = await embedRoom(
    t,
    { game: 'match-up', generatesNames: true },
    { limits: { ...LIMITS, fastestBeatMs: 60_000 } },
  );
  const change = (settings) => owner.request('PATCH', '', settings);
  await change({ isLocked: true });
  const page = await member();
  await page.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })`);
  await page.reload();
  await see(page, 'This room is locked');
  await page.evaluate(() => {
    pairsLanguages.push(['nl', { 'pairs-room': { locked: 'Deze kamer is op slot.' } }]);
    document.querySelector('main').lang = 'nl';
  });
  await see(page, 'Deze kamer is op slot.');
  await change({ isLocked: false });
  await see(page, 'You will be given a name');
  await button(page, 'Join').dblclick();
  await button(page, 'Play').click();
  await emptyGrid(page);
  await page.getByRole('dialog').waitFor();
  await see(page, 'The room’s owner will look at it');

  const [{ id }, ...others] = (await owner.read('/host')).members;
  assert.deepEqual(others, []);
  await owner.request('PATCH', `/host/members/${id}`, { name: 'Renamed' });
  await see(page, 'Renamed');
  await change({ isClosed: true });
  await see(page, 'This room is closed.');
  assert.equal(await page.getByRole('dialog').count(), 0);
  await change({ isClosed: false });
  await owner.request('DELETE', `/host/members/${id}`);
  await see(page, 'You are no longer in this room.');
  await button(page, 'Join').click();
  await button(page, 'Play').waitFor();
  await owner.request('DELETE');
  await see(page, 'There is no room with that code.');
  await page.locator('pairs-room').evaluate((room) => (room.src = 'https://arcade.example/'));
  await see(page, 'The src must be a room’s address');
});

test('a race is played by keyboard, outlasts a reload and a restart, takes a latecomer, and is run again', async (t) => {
  const room = await embedRoom(t, WORDS);
  const { owner, member } = room;
  const ada = await member('Ada');
  await startRace(room, ada);
  await waitForState(ada, 'playing');
  await ada.locator('pairs-card button:focus').waitFor();
  const keys = byKeyboard(ada);
  await keys.turn(0);
  const first = await card(ada, 0).getAttribute('aria-label');

  await ada.reload();
  await button(ada, 'Resume').click();
  assert.equal(await card(ada, 0).getAttribute('aria-label'), first);
  await ada.locator('.game').evaluate((game) => game.start());
  await see(ada, 'A race cannot be restarted');
  await button(ada, 'Resume').click();
  assert.equal(await card(ada, 0).getAttribute('aria-label'), first);

  const bob = await member('Bob');
  await button(bob, 'Join the race').click();
  await card(bob, 0).click();
  assert.equal(await card(bob, 0).getAttribute('aria-label'), first);
  await card(bob, 1).click();
  await untilRacer(owner, 'Bob', ({ attempts }) => attempts === 1);

  const live = () => ada.locator('[role=status], [role=alert], [aria-live]').allTextContents();
  const said = await live();
  await button(bob, 'End game').click();
  await button(bob, 'Yes, end it').click();
  await see(ada, 'Finished: 1 of 2');
  assert.deepEqual(await live(), said);
  await expectAccessible(ada);

  // The card that is up meets each of the others in turn, and then the rest are found in the same way.
  const down = ada.locator('pairs-card button:not([aria-label$=", matched"])');
  for (let left = 6, isUp = true; left; left -= 2) {
    for (let other = 1; (await down.count()) === left; other++, isUp = false) {
      if (!isUp) await down.first().press('Enter');
      await down.nth(other).press('Enter');
    }
  }
  await see(ada, 'Your place in the race: 1 of 2');
  await bob.getByRole('dialog', { name: 'Race results' }).waitFor();
  await expectAccessible(ada);

  await startRace(room, ada, bob);
  await waitForState(ada, 'playing');
  await ada.locator('pairs-card button:focus').waitFor();
  await clearLevel(ada, keys);
  await see(ada, 'The podium follows when the race is over.');
  assert.deepEqual(await gamesOf(owner), ['Ada', 'Ada', 'Bob']);
});

test('a racer who walks away holds nobody up, and can still finish; a phone asleep at the start joins late', async (t) => {
  const room = await embedRoom(t, { game: 'match-up', deck: WORDS.deck });
  const page = await room.member('Ada');
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.clock.install();
  await page.reload();
  await page.waitForResponse('**/me');
  await setHidden(true);
  await room.owner.post('/host/race');
  room.arcade.advance(5000);
  await setHidden(false);
  await button(page, 'Join the race').click();
  await page.waitForRequest('**/progress');

  await page.clock.fastForward(46_000);
  await page.waitForResponse('**/me');
  room.arcade.advance(46_000);
  await untilRacer(room.owner, 'Ada', ({ state }) => state === 'away');
  await emptyGrid(page);
  await see(page, 'Your place in the race: 1 of 1');
  // The podium is over the game's own dialog, and the next race puts both away.
  await startRace(room, page);
  await page.locator('pairs-card button:focus').waitFor();
});

for (const [rules, options, yourTurn] of [
  [simonRules, { level: 1 }, 'Your turn'],
  [chameleonRules, { strict: true }, 'in the order they were shown'],
]) {
  test(`${rules.title} comes back to its race after a reload, and its result is verified`, async (t) => {
    const room = await embedRoom(t, { game: rules.game, options }, { newSeed: () => 'known' });
    const { steps } = rules.start('known', options).sequence;
    const page = await room.member('Ada');
    const press = (pad) => page.locator('[part~=pad]').nth(pad).click();
    await startRace(room, page);
    await see(page.locator('.game .panel'), yourTurn);
    for (const step of steps) await press(step);
    await page.reload();
    await button(page, 'Resume').click();
    await see(page.locator('.game .panel'), yourTurn);
    await press((steps[0] + 1) % 4);
    await see(page, 'Your place in the race: 1 of 1');
  });
}

test('it ranks a stranger’s game that has its own copy of the kit, and says when a game is missing or wrong', async (t) => {
  const bundle = (contents, format) =>
    buildSync({
      stdin: { contents, resolveDir: 'test/components' },
      bundle: true,
      format,
      write: false,
      platform: format === 'esm' ? 'node' : 'browser',
    }).outputFiles[0].text;
  const { owner, member } = await embedRoom(
    t,
    { game: 'tap' },
    {
      extraGames: [writeModule(bundle(`export { tapRules as default } from './tap-game.ts';`, 'esm'))],
      files: { '/tap.js': bundle(`import { defineTap } from './tap-game.ts'; defineTap();`, 'iife') },
      inside: '<tap-game-1></tap-game-1><script defer src="/tap.js"></script>',
    },
  );
  const page = await member('Ada');
  await button(page, 'Start').click();
  await button(page, 'Lit').press('Enter');
  await see(page, 'Your best is ranked 1 in this room.');
  assert.equal((await owner.read('/leaderboard')).rows[0].score, 1);

  const putInside = (html) =>
    page.locator('pairs-room').evaluate((room, html) => (room.innerHTML = html), html);
  await putInside('');
  await see(page, 'This room’s game is played on its maker’s own page.');
  await putInside('<simon-game></simon-game>');
  await see(page, 'This room plays version 1 of Tap, and <simon-game> does not.');
});

test('a sober room has its page’s logo and consent, no avatars, a board to style, and an event for handing over', async (t) => {
  const inside = '<b slot="logo">Museum</b><p slot="consent">Your name is shown in the hall.</p>';
  const files = { '/page.css': 'h1 { display: block } pairs-room::part(header) { letter-spacing: 3px }' };
  const page = await (await embedRoom(t, WORDS, { inside, files })).member();
  const faces = page.locator('emoji-face, emoji-builder, img').filter({ visible: true });
  await page.locator('pairs-room').evaluate((room) => {
    room.noAvatars = true;
    room.addEventListener('pairs-leave', ({ detail }) => (window.left = detail.name));
  });
  await see(page, 'Your name is shown in the hall.');
  assert.equal(await faces.count(), 0);
  await join(page, 'Ada');
  await play(page);
  await leaderboardRow(page, 'Ada');
  await see(page, 'Museum');
  assert.equal(await faces.count(), 0);
  const header = page.locator('[part=board] th').first();
  assert.equal(await header.evaluate((cell) => getComputedStyle(cell).letterSpacing), '3px');
  await expectAccessible(page);
  await button(page, 'Next player').click();
  assert.equal(await page.evaluate(() => window.left), 'Ada');
});

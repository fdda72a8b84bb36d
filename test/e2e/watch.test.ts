import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../server/limits.js';
import { startArcade } from '../support/arcade.js';
import { PINNED_GAMES } from '../support/pinned-games.js';
import { button, expectAccessible, expectFits, link, openPage, waitForState } from './support.js';

/** An arcade in which Ada has played a game's pinned recording. */
async function withRecord(t, game) {
  const { recording, outcome } = PINNED_GAMES.find((pinned) => pinned.game === game);
  const arcade = await startArcade(t, { newSeed: () => recording.seed });
  const player = await arcade.player('Ada');
  const round = await player.startRound(game, recording.options);
  arcade.advance(HOUR);
  const { data } = await player.submit(round, recording.moves);
  assert.equal(data.score, outcome.score);
  return { arcade, player, outcome, path: `/watch/${game}/?game=${data.id}` };
}

/** Runs in the page. It logs each note, since a test that asked the page would count as a tap and unblock audio. */
function listen() {
  window.notes = [];
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...when) {
      const { context } = this;
      // Sounds are also rendered ahead, in silence.
      if (context instanceof OfflineAudioContext) return start.apply(this, when);
      const note = { context, isBeforeTap: !navigator.userActivation.hasBeenActive };
      window.notes.push(note);
      console.log(`note: ${context.state}`);
      context.addEventListener('statechange', () => (note.wasHeard ||= context.state === 'running'));
      return start.apply(this, when);
    };
  }
}

const notesPlayed = (page) => page.evaluate(() => window.notes.length);

for (const { game } of PINNED_GAMES) {
  test(`a replay of ${game} has a Mute that silences it, on a bar that fits 320 px`, async (t) => {
    const { arcade, path } = await withRecord(t, game);
    const page = await openPage(t, arcade.url, {
      viewport: { width: 320, height: 568 },
      reducedMotion: 'reduce',
    });
    await page.addInitScript(listen);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(HOUR);
    await page.goto(path);
    await page.getByLabel('Speed').selectOption('4');
    await button(page, 'Mute').press('Enter');
    await button(page, 'Play the replay').click();
    await page.clock.runFor(1500);
    assert.equal(await notesPlayed(page), 0);
    await button(page, 'Unmute').click();
    await page.clock.runFor(1500);
    const heard = await notesPlayed(page);
    assert.ok(heard > 0);
    await button(page, 'Mute').press('Enter');
    await page.clock.runFor(1500);
    assert.equal(await notesPlayed(page), heard);
    assert.ok(await page.evaluate(() => window.notes.every(({ context }) => context.state === 'closed')));

    for (const control of await page.locator('pairs-playback').locator('button, input, select').all()) {
      const { x, y, width, height } = await control.boundingBox();
      assert.ok(x >= 0 && x + width <= 320 && y + height <= 568 && width >= 44, `${[x, y, width, height]}`);
    }
  });

  test(`a record of ${game} is watched from its row, until its player is removed`, async (t) => {
    const { arcade, player, outcome } = await withRecord(t, game);
    const page = await openPage(t, arcade.url);
    await page.goto(`/leaderboard.php?board=${outcome.board}`);
    await link(page, 'Watch Ada').click();
    await button(page, 'Pause the replay').click();
    const scrubber = page.getByRole('slider');
    await scrubber.fill('100');
    await expectFits(page);
    await expectAccessible(page);
    await scrubber.fill('199');
    await page.getByLabel('Speed').selectOption('4');
    await button(page, 'Play the replay').click();
    await waitForState(page, 'over');
    await expectAccessible(page);

    await player.request('DELETE', '/api/me');
    await page.reload();
    assert.match(await page.getByRole('alert').innerText(), /no such recording/);
  });
}

test('a replay opened with no tap does not play the notes that it missed at the first click', async (t) => {
  const { arcade, path } = await withRecord(t, 'pairs');
  const page = await openPage(t, arcade.url);
  await page.addInitScript(listen);
  const states = [];
  const missedMany = page.waitForEvent(
    'console',
    (message) => message.text().startsWith('note:') && states.push(message.text()) >= 14,
  );
  await page.goto(path);
  await missedMany;
  assert.deepEqual(new Set(states), new Set(['note: suspended']), 'audio was not blocked');
  await page.mouse.click(5, 400);
  await page.waitForFunction(() => window.notes.some(({ context }) => context.state === 'running'));
  const late = await page.evaluate(
    () => window.notes.filter((note) => note.isBeforeTap && note.wasHeard).length,
  );
  assert.ok(late <= 5, `${late} notes were played late`);
});

test("a replay from a level's board starts at that level, gives its score, and leads back there", async (t) => {
  const { arcade, path } = await withRecord(t, 'pairs');
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  for (const [asked, level, caption, board] of [
    ['pairs-level-3', 3, 'Level 3: 1094', 'pairs-level-3'],
    ['pairs', 1, 'Total: 7915', 'pairs'],
    ['simon', 1, 'Total: 7915', 'pairs'],
    ['constructor', 1, 'Total: 7915', 'pairs'],
  ]) {
    await page.goto(`${path}&board=${asked}`);
    await page.getByText(caption).waitFor();
    await page.locator(`.game[level="${level}"][state=playing]`).waitFor();
    assert.equal(await page.getByRole('button', { name: /^Card \d+, (?!face down)/ }).count(), 0);
    assert.equal(await link(page, 'All scores').getAttribute('href'), `/leaderboard.php?board=${board}`);
  }
});

test('All scores leads from a Medium replay to the Medium board', async (t) => {
  const { arcade, path } = await withRecord(t, 'match-up');
  const page = await openPage(t, arcade.url);
  await page.goto(path);
  const caption = await page.getByText('Medium: 0:23.34').boundingBox();
  assert.ok(caption.y < (await page.locator('.game').boundingBox()).y, 'the caption is above the game');
  await link(page, 'All scores').click();
  await link(page, 'Watch Ada').waitFor();
  assert.equal(await page.getByLabel('Rank by').inputValue(), 'match-up-medium');
});

test('a damaged link says so', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  for (const path of [
    '/watch/pairs/',
    '/watch/simon/?game=1x',
    '/challenge/pairs/',
    '/challenge/match-up/#1.AAAA',
  ]) {
    await page.goto(path);
    assert.match(await page.getByRole('alert').innerText(), /This link is damaged/);
    await expectAccessible(page);
  }
});

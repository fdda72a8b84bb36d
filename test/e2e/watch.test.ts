import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES } from '../../components/rules/registry.js';
import { HOUR } from '../../server/limits.js';
import { startArcade } from '../support/arcade.js';
import { button, expectAccessible, expectFits, link, openPage, waitForState } from './support.js';

for (const { game } of GAMES) {
  test(`a record of ${game} is watched from its row, until its player is removed`, async (t) => {
    const { recording, outcome } = JSON.parse(readFileSync(`test/fixtures/recordings/${game}.json`, 'utf8'));
    const arcade = await startArcade(t, { newSeed: () => recording.seed });
    const player = await arcade.player('Ada');
    const round = await player.startRound(game, recording.options);
    arcade.advance(HOUR);
    assert.equal((await player.submit(round, recording.moves)).data.score, outcome.score);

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

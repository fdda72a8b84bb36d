// "Write a game", followed to the letter in a folder that has the packed package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { before, describe, test } from 'node:test';
import { fromFolder, serveFiles } from '../support/file-server.js';
import { skipWithout } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { startServer } from '../support/server-process.js';
import { apache, startApache } from './apache.js';
import { button, expectAccessible, leaderboardRow, openPage, signUp } from './support.js';

const guide = readFileSync('docs/write-a-game.md', 'utf8');
/** The code blocks whose first line names a file. */
const files = [...guide.matchAll(/^```\w+\n(?:\/\/|<!--) (\S+).*\n([^]*?)^```/gm)];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Fills one glass with three cups, for nine points, and then spills until the time is gone. */
async function play(page) {
  const game = page.locator('#game');
  const look = async () => {
    const [cups, [glass]] = await Promise.all(
      ['.cup', '.glass'].map((part) => game.locator(part).allTextContents()),
    );
    const [level, brim] = glass?.match(/\d+/g).map(Number) ?? [];
    return { cups: cups.map(Number), level, brim };
  };
  const all = [0, 1, 2, 3, 4, 5];
  const trios = all.flatMap((a) => all.slice(a + 1).flatMap((b) => all.slice(b + 1).map((c) => [a, b, c])));
  await button(page, 'Start').click();
  await game.locator('.glass').waitFor();
  const { cups, brim } = await look();
  for (const cup of trios.find((trio) => sum(trio.map((index) => cups[index])) === brim))
    await game.locator('.cup').nth(cup).click();
  await game.getByText('Full!', { exact: true }).waitFor();
  await expectAccessible(page);
  // Some of these glasses will be filled by luck.
  for (let cup = 0; (await game.getAttribute('state')) !== 'over'; cup++)
    await page.keyboard.press(`${(cup % 6) + 1}`);
  const score = parseInt(await game.locator('.verdict p').innerText());
  assert.ok(score >= 9);
  return score;
}

export function testGuide(app) {
  const folder = `${app}/brim`;

  test('the kit’s reference has every name that the kit exports', () => {
    const reference = readFileSync('docs/kit.md', 'utf8');
    const lists = readFileSync('components/kit/index.ts', 'utf8').match(/{[^}]*}/g);
    const names = lists.join().match(/\b(?!type )\w+/g);
    assert.deepEqual(
      names.filter((name) => !reference.includes(`\`${name}\``)),
      [],
    );
  });

  describe('the game of the guide', () => {
    before(() => {
      mkdirSync(`${folder}/public`, { recursive: true });
      writeFileSync(`${folder}/package.json`, '{"type":"module"}');
      for (const [, name, code] of files) writeFileSync(`${folder}/${name}`, code);
      const [, build] = /^npx esbuild (.*)/m.exec(guide);
      execFileSync(`${app}/node_modules/esbuild/bin/esbuild`, build.split(' '), {
        cwd: folder,
        stdio: 'pipe',
      });
    });

    test('is under 200 lines', () => {
      const lines = sum(files.map(([, , code]) => code.split('\n').length - 1));
      assert.ok(files.length === 6 && lines < 200, `${files.length} files have ${lines} lines`);
    });

    test('passes checkGame, and plays unranked with no arcade', async (t) => {
      const page = await openPage(t, await serveFiles(t, fromFolder(`${folder}/public`)));
      await page.goto('/check.html');
      assert.equal(await page.getByText(/promise|could not/).innerText(), 'Every promise is kept.');
      await page.goto('/');
      await button(page, 'Start').click();
      await page.getByText('Unranked: no answer from the arcade').waitFor();
    });

    test('is played, ranked and replayed', { skip: skipWithout(apache, 'Apache') }, async (t) => {
      const here = (text) => text.replaceAll('/var/www/brim', folder);
      const EXTRA_GAMES = here(/^EXTRA_GAMES=(\S+)/m.exec(guide)[1]);
      const server = await startServer(t, { dataDir: scratchFolder() }, { EXTRA_GAMES });
      chmodSync(app, 0o755);
      const { http } = await startApache(t, server.url, false, here(/```apache\n([^`]*)/.exec(guide)[1]));
      const page = await openPage(t, `http://127.0.0.1:${http}`, { reducedMotion: 'reduce' });
      await signUp(page, 'Ada');
      await page.goto('/brim/');
      const score = await play(page);
      await button(page, 'Submit').click();
      await page.getByText('You are number 1.').waitFor();

      const replay = page.locator('#game');
      await replay.evaluate(async (game) => {
        game.recording = (await (await fetch('/api/games/1')).json()).recording;
      });
      await replay.getByRole('slider').press('End');
      assert.equal(await replay.locator('.verdict p').innerText(), `${score} points`);

      await page.goto('/leaderboard.php?board=brim');
      assert.ok((await leaderboardRow(page, 'Ada')).includes(String(score)));
    });
  });
}

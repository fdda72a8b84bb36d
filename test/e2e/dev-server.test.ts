import assert from 'node:assert/strict';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { test } from 'node:test';
import { projectFiles } from '../../server/setup/fresh.js';
import { freePort, scratchFolder } from '../support/scratch.js';
import { spawnServer } from '../support/server-process.js';
import { openPage, signUp } from './support.js';

test('the development server has the arcade in it, and reloads a page when an element changes', async (t) => {
  const cwd = scratchFolder();
  for (const file of projectFiles()) cpSync(file, `${cwd}/${file}`);
  symlinkSync(resolve('node_modules'), `${cwd}/node_modules`);
  const env = { PATH: resolve('node_modules/.bin') + delimiter + process.env.PATH, PORT: await freePort() };
  const server = await spawnServer(env, [process.execPath, '--import=tsx', 'site/build/dev.ts'], { cwd });
  t.after(() => server.stop('SIGKILL'));

  const page = await openPage(t, server.url);
  await signUp(page, 'Ada');
  await page.goto('/pairs.php', { waitUntil: 'networkidle' });
  const wording = `${cwd}/components/games/pairs/phrases.ts`;
  writeFileSync(wording, readFileSync(wording, 'utf8').replace('Be quick.', 'Be quicker.'));
  await page.getByText('Be quicker.').waitFor({ timeout: 180_000 });
  assert.match(await (await page.request.get('/pairs.php')).text(), /Be quicker\./);
});

// Installs the package outside the checkout, from its tarball and from a git URL, and fetches a page from each.
// It compiles SQLite where no binary can be fetched, which takes minutes, so `.ci/run` runs it and `npm test` does not.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { registeredClient } from './support/client.js';
import { scratchFolder } from './support/scratch.js';
import { spawnServer } from './support/server-process.js';

const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8' });

function tarball() {
  const folder = scratchFolder();
  return `${folder}/${npm('.', 'pack', '--silent', '--pack-destination', folder).trim()}`;
}

for (const [source, specifier] of [
  ['npm pack', tarball],
  ['a git URL', () => `git+${pathToFileURL('.')}`],
]) {
  test(`installed from ${source}, it serves the arcade with no build tools`, async (t) => {
    const cwd = scratchFolder();
    writeFileSync(`${cwd}/package.json`, '{}');
    npm(cwd, 'install', '--no-audit', '--no-fund', specifier());
    assert.deepEqual(
      ['esbuild', 'tsx', 'typescript', '@11ty'].filter((tool) => existsSync(`${cwd}/node_modules/${tool}`)),
      [],
    );
    assert.match(npm(cwd, 'exec', '--no', '--', 'pairs-arcade', '--version'), /^\d+\.\d+\.\d+/);

    const server = await spawnServer(
      { PATH: process.env.PATH, PORT: '0' },
      ['node_modules/.bin/pairs-arcade'],
      { cwd },
    );
    t.after(() => server.stop());
    const player = await registeredClient(server.url, 'Ada', { password: 'green ladder teapot' });
    assert.match((await player.get('/pairs.php')).text, /Start the game/);
    assert.equal((await player.get('/elements/pairs-elements.js')).status, 200);
    assert.equal((await player.playPairs()).data.rank, 1);
  });
}

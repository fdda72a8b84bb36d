// Installs the package outside the checkout as docs/running.md says, and builds a checkout from another system.
// It takes minutes, so `.ci/run` runs it and `npm test` does not.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { projectFiles } from '../server/setup/fresh.js';
import { registeredClient } from './support/client.js';
import { LUCKY_START } from './support/pairs-moves.js';
import { node24 } from './support/newest-node.js';
import { scratchFolder } from './support/scratch.js';
import { spawnServer } from './support/server-process.js';

const { NPM_VERSION = 'latest' } = process.env;
const tools = scratchFolder();
const npm = (cwd, args, env = process.env) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8' }).trim();
npm(tools, ['install', '--prefix', '.', '--loglevel=error', `npm@${NPM_VERSION}`]);
const PATH = [`${tools}/node_modules/.bin`, `${node24()}/bin`, process.env.PATH].join(delimiter);
/** `false` stands in for the compiler, so that any use of one fails. */
const env = { ...process.env, PATH, CC: 'false', CXX: 'false' };

const tarball = () => [`${tools}/${npm('.', ['pack', '--silent', '--pack-destination', tools])}`];

for (const [source, specifier] of [
  ['npm pack', tarball],
  ['a git URL', () => ['--allow-git=root', `git+${pathToFileURL('.')}`]],
]) {
  test(`installed from ${source} by npm ${npm(tools, ['--version'], env)}, it serves the arcade with no build tools`, async (t) => {
    const cwd = scratchFolder();
    npm(cwd, ['install', '--prefix', '.', '--no-audit', '--no-fund', ...specifier()], env);
    assert.deepEqual(
      ['esbuild', 'tsx', 'typescript', '@11ty'].filter((tool) => existsSync(`${cwd}/node_modules/${tool}`)),
      [],
    );
    assert.match(npm(cwd, ['exec', '--no', '--', 'pairs-arcade', '--version'], env), /^\d+\.\d+\.\d+/);

    const server = await spawnServer({ PATH, PORT: '0' }, ['node_modules/.bin/pairs-arcade'], { cwd });
    t.after(() => server.stop());
    const player = await registeredClient(server.url, 'Ada', { password: 'green ladder teapot' });
    assert.match((await player.get('/pairs.php')).text, /Start the game/);
    assert.equal((await player.get('/elements/pairs-elements.js')).status, 200);
    assert.equal((await player.playPairs(LUCKY_START)).data.rank, 1);
  });
}

/** The text of each page of a built site, with the hashes left out of file names. */
function pagesOf(root) {
  const files = readdirSync(`${root}/dist/site`, { recursive: true }).filter(
    (file) => !/assets\/|\.(br|gz)$/.test(file),
  );
  const read = (file) => readFileSync(`${root}/dist/site/${file}`, 'utf8').replace(/\/assets\/[^"')]+/g, '');
  return Object.fromEntries(files.map((file) => [file, file.endsWith('.html') ? read(file) : '']));
}

test('a checkout with CRLF, and what macOS and Windows leave in folders, builds the same pages', () => {
  const copy = scratchFolder();
  for (const file of projectFiles()) {
    const bytes = readFileSync(file);
    mkdirSync(`${copy}/${dirname(file)}`, { recursive: true });
    writeFileSync(`${copy}/${file}`, bytes.includes(0) ? bytes : String(bytes).replaceAll('\n', '\r\n'));
    for (const litter of ['.DS_Store', 'Thumbs.db'])
      writeFileSync(`${copy}/${dirname(file)}/${litter}`, '\0\0\0\x01Bud1');
  }
  symlinkSync(resolve('node_modules'), `${copy}/node_modules`);
  npm(copy, ['run', '--silent', 'build']);
  const [theirs, ours] = [pagesOf(copy), pagesOf('.')];
  assert.deepEqual(Object.keys(theirs), Object.keys(ours));
  assert.deepEqual(
    Object.keys(ours).filter((file) => theirs[file] !== ours[file]),
    [],
  );
});

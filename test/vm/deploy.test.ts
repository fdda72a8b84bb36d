// Runs the cloud-init file and its scripts as docs/azure.md does. It needs root, debootstrap and systemd-nspawn.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { node24 } from '../support/newest-node.js';
import { scratchFolder } from '../support/scratch.js';
import { boot, makeImage } from './machine.js';

const RELEASE_1 = '58ad486';
const CLOUD_INIT = 'server/deploy/cloud-init.yaml';
const stored = JSON.parse(readFileSync('test/fixtures/release-1/server.json', 'utf8'));
const npmCache = scratchFolder();
const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' }).trim();

/** Packs a checkout, and fetches all that installing it will need. */
function pack(checkout) {
  const folder = scratchFolder();
  const file = `${folder}/${npm(checkout, 'pack', '--pack-destination', folder).split('\n').at(-1)}`;
  npm(folder, 'install', '--prefix', '.', '--ignore-scripts', '--cache', npmCache, file);
  return file;
}

const released = scratchFolder();
execFileSync('tar', ['-x', '-C', released], {
  input: execFileSync('git', ['archive', RELEASE_1], { maxBuffer: Infinity }),
});
symlinkSync(resolve('node_modules'), `${released}/node_modules`);
writeFileSync(`${released}/junk.tgz`, 'cut short');
const files = {
  'release-1.tgz': pack(released),
  'arcade.tgz': pack('.'),
  'junk.tgz': `${released}/junk.tgz`,
  'arcade.sqlite': 'test/fixtures/release-1/arcade.sqlite',
};
const [image, node] = [makeImage(), node24()];
const bootFrom = (t, checkout) =>
  boot(t, image, { cloudInit: readFileSync(`${checkout}/${CLOUD_INIT}`, 'utf8'), node, npmCache, files });

const INSTALL = 'install-arcade arcade.tgz localhost';
const RESTORE =
  'systemctl stop pairs-arcade; arcade restore /srv/arcade.sqlite; systemctl start pairs-arcade';
const COOKIES = stored.cookies.map((cookie) => cookie.split(';')[0]).join('; ');
const get = ({ run }, path) =>
  JSON.parse(run(`curl -fsS --retry 20 --retry-delay 1 --cookie '${COOKIES}' 'http://localhost${path}'`));
const isNewRelease = ({ attempt }) => attempt('curl -fsS http://localhost/api/session').status === 0;
const countBackups = ({ run }) => Number(run('ls /var/lib/pairs-arcade/backups | wc -l'));

const installedRelease1 = `${scratchFolder()}/release-1`;
let board;

test('a machine made for release 1 upgrades with its own script, and keeps its data', async (t) => {
  const machine = await bootFrom(t, released);
  // Release 1 compiles its driver, since it cannot download one here.
  machine.run(`npm_config_nodedir=/opt/node install-arcade release-1.tgz localhost; ${RESTORE}`);
  execFileSync('cp', ['-a', `${machine.root}/opt/pairs-arcade`, installedRelease1]);
  board = get(machine, '/api/leaderboard?board=pairs');
  assert.deepEqual([board.me.name, isNewRelease(machine)], ['Zoë 🐺', false]);

  machine.run(INSTALL);
  assert.deepEqual(get(machine, '/api/leaderboard?board=pairs'), board);
  assert.deepEqual([isNewRelease(machine), countBackups(machine)], [true, 1]);
});

test('a new machine, which has no compiler', async (t) => {
  const machine = await bootFrom(t, '.');
  const { run, attempt } = machine;
  const expectServing = () => {
    assert.deepEqual(get(machine, '/api/leaderboard?board=pairs'), board);
    assert.ok(isNewRelease(machine));
  };

  await t.test('installs the arcade, and restores a backup', () => {
    assert.notEqual(attempt('command -v c++').status, 0);
    run(`${INSTALL}; ${RESTORE}`);
    expectServing();
  });

  await t.test('is left as it was by a package that is no good', () => {
    assert.notEqual(attempt('install-arcade junk.tgz localhost').status, 0);
    expectServing();
  });

  await t.test('upgrades release 1', () => {
    run('systemctl stop pairs-arcade; rm -r /opt/pairs-arcade');
    execFileSync('cp', ['-a', installedRelease1, `${machine.root}/opt/pairs-arcade`]);
    run('systemctl start pairs-arcade');
    assert.deepEqual([get(machine, '/api/me').name, isNewRelease(machine)], ['Zoë 🐺', false]);
    run(INSTALL);
    expectServing();
    assert.equal(countBackups(machine), 1);
  });

  await t.test('replaces a broken release, with a backup, and keeps the last one that worked', () => {
    run(`rm -r /opt/pairs-arcade/node_modules/koa; systemctl restart pairs-arcade; ${INSTALL}`);
    expectServing();
    assert.equal(countBackups(machine), 2);
    run('test -d /opt/pairs-arcade.previous/node_modules/koa');
  });

  await t.test('stops when no backup can be made, and says how to go on', () => {
    run('echo DATABASE_URL=postgres://127.0.0.1:1/none >>/etc/pairs-arcade.env');
    assert.match(attempt(INSTALL).stderr, /No backup could be made.*SKIP_BACKUP=1/);
    run(`: >/etc/pairs-arcade.env; SKIP_BACKUP=1 ${INSTALL}`);
    expectServing();
    assert.equal(countBackups(machine), 2);
  });

  await t.test('installs from a git URL while it is stopped, and keeps the release that it replaces', () => {
    // Built already, since the build's own packages cannot be fetched here.
    run(`tar -xf arcade.tgz; cd package; npm pkg delete scripts devDependencies
      git init -q; git add -f .; git -c user.name=test -c user.email=test@localhost commit -qm Release
      touch /opt/pairs-arcade/mark; systemctl stop pairs-arcade
      install-arcade git+file:///srv/package localhost; test -e /opt/pairs-arcade.previous/mark`);
    expectServing();
  });

  await t.test('updates Node', () => {
    run('install-node && systemctl restart pairs-arcade');
    expectServing();
  });
});

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findProgram, skipWithout } from '../support/programs.js';

const needs = (program) => ({ skip: skipWithout(findProgram(program), program) });
const run = (program, args, input?) => spawnSync(findProgram(program), args, { encoding: 'utf8', input });
const CLOUD_INIT = 'server/deploy/cloud-init.yaml';
const UNIT = 'server/deploy/pairs-arcade.service';

test(
  'the cloud-init file fits its schema and Azure’s limit, and its scripts parse',
  needs('cloud-init'),
  () => {
    const { status, stdout, stderr } = run('cloud-init', ['schema', '--config-file', CLOUD_INIT]);
    assert.equal(status, 0, stdout + stderr);
    const text = readFileSync(CLOUD_INIT, 'utf8');
    const scripts = text.match(/^ {6}#!\/bin\/bash\n( {6}.*\n|\n)+/gm);
    assert.ok(Buffer.byteLength(text) < 64 * 1024);
    assert.deepEqual(
      scripts.map((script) => run('bash', ['-n'], script).status),
      [0, 0, 0],
    );
  },
);

test('the systemd unit verifies, and is hardened', needs('systemd-analyze'), () => {
  const verified = run('systemd-analyze', ['verify', UNIT]);
  assert.deepEqual(
    [verified.status, verified.stderr.split('\n').filter((line) => line.includes('pairs-arcade'))],
    [0, []],
  );
  // An exposure of at most 2.0 out of 10.
  const rated = run('systemd-analyze', ['security', '--offline=true', '--threshold=20', UNIT]);
  assert.equal(rated.status, 0, rated.stdout);
});

test('the lock file says that SQLite’s driver has nothing to build', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  assert.equal(
    packages['node_modules/better-sqlite3'].gypfile,
    false,
    'npm drops "gypfile": false when it writes the lock file. Put it back, or `npm ci` needs build tools.',
  );
});

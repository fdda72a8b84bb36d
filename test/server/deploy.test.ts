import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { findProgram, skipWithout } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';

const needs = (program) => ({ skip: skipWithout(findProgram(program), program) });
const run = (program, args) => spawnSync(findProgram(program), args, { encoding: 'utf8' });
const CLOUD_INIT = 'server/deploy/cloud-init.yaml';
const UNIT = 'server/deploy/pairs-arcade.service';
const filesLike = (pattern) =>
  readdirSync('server/deploy', { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => `server/deploy/${file}`);

test('the cloud-init file is ASCII, fits Azure’s limit, and has the package’s own install-arcade', () => {
  const text = readFileSync(CLOUD_INIT, 'utf8');
  assert.match(text, /^[ -~\n]{1,65535}$/);
  const script = text.slice(text.indexOf('#!/bin/bash')).replaceAll(/^ {6}/gm, '');
  assert.equal(script, readFileSync('server/deploy/sbin/install-arcade', 'utf8'));
});

test('the cloud-init file fits its schema, and the scripts parse', needs('cloud-init'), () => {
  const { status, stdout, stderr } = run('cloud-init', ['schema', '--config-file', CLOUD_INIT]);
  assert.equal(status, 0, stdout + stderr);
  for (const script of filesLike(/^sbin\/|\.sh$/)) assert.equal(run('bash', ['-n', script]).stderr, '');
});

test('Apache’s unit allows all the threads that its site file does', () => {
  const figure = (file, name) => Number(new RegExp(`^ *${name}[ =](\\d+)`, 'm').exec(readFileSync(file))[1]);
  const [site, unit] = [/^pairs-arcade\.conf/, /apache2\.service\.d\//].flatMap(filesLike);
  const tasks = 1 + figure(site, 'ServerLimit') * (figure(site, 'ThreadsPerChild') + 2);
  for (const limit of ['TasksMax', 'LimitNPROC']) assert.ok(figure(unit, limit) >= tasks, limit);
});

test(
  'while backups fail, the last daily one outlives its days, and the operator’s own are never deleted',
  needs('systemd-analyze'),
  () => {
    const cwd = scratchFolder();
    const old = ['before-upgrade-1', 'daily-1.sqlite', 'daily-2.sqlite', 'mine.sqlite'];
    const script = `mkdir backups; (cd backups; touch -d '20 days ago' ${old.join(' ')}); bash "$0"`;
    const { status } = spawnSync('bash', ['-c', script, resolve('server/deploy/sbin/back-up-arcade')], {
      cwd,
      env: { PATH: process.env.PATH, RELEASE: cwd },
    });
    assert.deepEqual([status, readdirSync(`${cwd}/backups`)], [1, old.slice(2)]);
  },
);

test('the systemd units verify, and the server’s is hardened', needs('systemd-analyze'), () => {
  const verified = run('systemd-analyze', ['verify', ...filesLike(/\.(service|timer)$/)]);
  assert.deepEqual(
    [verified.status, verified.stderr.split('\n').filter((line) => /pairs-arcade|install-node/.test(line))],
    [0, []],
  );
  // An exposure of at most 2.0 out of 10.
  const rated = run('systemd-analyze', ['security', '--offline=true', '--threshold=20', UNIT]);
  assert.equal(rated.status, 0, rated.stdout);
});

import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram, isRoot, skipWithout } from './programs.js';
import { freePort, scratchFolder } from './scratch.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).reverse() : [];
const initdb = findProgram(
  'initdb',
  ...versions.map((version) => `${DEBIAN_VERSIONS}/${version}/bin/initdb`),
);

/** A PostgreSQL of the caller's own, on loopback. Undefined where it is not installed. */
export async function startPostgres() {
  if (skipWithout(initdb, 'PostgreSQL')) return undefined;
  const folder = scratchFolder();
  const data = join(folder, 'data');
  const port = await freePort();
  chmodSync(folder, 0o777);
  const run = (program, ...args) => {
    // PostgreSQL refuses to run as root.
    const [command, ...rest] = [
      ...(isRoot ? [findProgram('runuser'), '-u', 'postgres', '--'] : []),
      join(dirname(initdb), program),
    ];
    return promisify(execFile)(command, [...rest, '--pgdata', data, ...args], { cwd: folder });
  };
  const options = `-h 127.0.0.1 -p ${port} -k ${folder}`;
  const start = () => run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '--options', options);
  const stop = () => run('pg_ctl', 'stop', '--mode=immediate');
  await run('initdb', '--auth=trust', '--username=arcade', '--encoding=UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://arcade@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove: () => stop().catch(() => undefined),
  };
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The URL of a new, empty database. */
export async function createDatabase(serverUrl = process.env.TEST_DATABASE_URL) {
  const name = `arcade_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}

import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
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

/** The options of a test that needs the PostgreSQL which `npm run test:all` starts. */
export const needsPostgres = {
  skip: !process.env.TEST_DATABASE_URL && 'needs PostgreSQL installed, and `npm run test:all`',
};

/** PostgreSQL refuses to run as root. */
const AS_POSTGRES = isRoot ? [findProgram('runuser'), '-u', 'postgres', '--'] : [];
const SELF_SIGN =
  'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:0.0.0.0 -keyout server.key -out server.crt';

/** A PostgreSQL of the caller's own, on loopback, with any databases that its folder has. Undefined where it is not installed. */
export async function startPostgres({ tlsOnly = false, isDurable = false, folder = scratchFolder() } = {}) {
  if (skipWithout(initdb, 'PostgreSQL')) return undefined;
  const data = join(folder, 'data');
  const port = await freePort();
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o777);
  const run = (program, ...args) => {
    const [command, ...rest] = [...AS_POSTGRES, join(dirname(initdb), program)];
    return promisify(execFile)(command, [...rest, '--pgdata', data, ...args], { cwd: folder });
  };
  const options = `-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=${isDurable}`;
  const start = () => run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '--options', options);
  const stop = () => run('pg_ctl', 'stop', '--mode=immediate');
  if (!existsSync(data))
    await run('initdb', '--auth=trust', '--username=arcade', '--encoding=UTF8', '--no-locale', '--no-sync');
  if (tlsOnly) {
    const [command, ...args] = [...AS_POSTGRES, ...SELF_SIGN.split(' ')];
    execFileSync(command, args, { cwd: data, stdio: 'ignore' });
    appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
    writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\nlocal all all trust\n');
  }
  await start();
  return {
    certificate: join(data, 'server.crt'),
    socketFolder: folder,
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
export async function createDatabase(clauses = '', serverUrl = process.env.TEST_DATABASE_URL) {
  const name = `arcade_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `create database ${name} ${clauses}`);
  return new URL(name, serverUrl).href;
}

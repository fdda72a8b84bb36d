import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { query } from './postgres.js';
import { findProgram, isRoot } from './programs.js';
import { freePort, scratchFolder } from './scratch.js';

export const pgBouncer = findProgram('pgbouncer');

/** A PgBouncer in front of a database until the test ends, pooling by transaction. Gives its URL. */
export async function startPgBouncer(test, databaseUrl) {
  const url = new URL(databaseUrl);
  const [folder, port] = [scratchFolder(), await freePort()];
  const settings = `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`;
  chmodSync(folder, 0o755);
  writeFileSync(`${folder}/pgbouncer.ini`, settings);
  const child = spawn(pgBouncer, [...(isRoot ? ['--user=postgres'] : []), `${folder}/pgbouncer.ini`], {
    stdio: 'ignore',
  });
  test.after(() => child.kill());
  url.port = String(port);
  while (!(await query(url.href, 'select 1').catch(() => false))) {
    assert.equal(child.exitCode, null, 'PgBouncer stopped');
    await setTimeout(20);
  }
  return url.href;
}

// What each DATABASE_URL gets from a server that takes only TLS, and from one that has none.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { sql } from 'kysely';
import { openDatabase } from '../../server/store/open.js';
import { allowedAddresses } from '../../server/store/postgres-tls.js';
import { createDatabase, needsPostgres, startPostgres } from '../support/postgres.js';
import { scratchFolder } from '../support/scratch.js';
import { runCommand } from '../support/server-process.js';

/** It leads to this machine, but counts as another host. The certificate has this name and localhost, not 127.0.0.1. */
const REMOTE = '0.0.0.0';

test('what is not supported, or not safe, is refused by name', () => {
  for (const [query, variables, message] of [
    ['sslmode=no-verify', {}, /sslmode=no-verify in DATABASE_URL.*verify-full/],
    ['', { PGSSLMODE: 'requier' }, /PGSSLMODE=requier/],
    ['ssl=0', {}, /ssl=0/],
    ['channel_binding=require', {}, /channel_binding=require/],
    ['', { PGSSLCRLDIR: '/crls' }, /PGSSLCRLDIR/],
    ['sslmode=verify-ca', {}, /verify-ca needs sslrootcert/],
    ['sslmode=require&sslrootcert=system', {}, /sslrootcert=system needs sslmode=verify-full/],
    ['sslrootcert=/no/such.pem', {}, /sslrootcert cannot be read.*such\.pem/],
  ])
    assert.throws(() => allowedAddresses(`postgres://${REMOTE}/arcade?${query}`, variables), message);
});

test('the host decides the default, wherever it is named', () => {
  const ways = (url) => allowedAddresses(url, {}).map(({ ssl }) => ssl && ssl.rejectUnauthorized);
  for (const host of ['localhost', '127.0.0.2', '[::1]'])
    assert.deepEqual(ways(`postgres://${host}/arcade`), [false, false]);
  for (const rest of ['localhost.test/a', '127.0.0.1.test/a', `localhost/a?host=${REMOTE}`])
    assert.deepEqual(ways(`postgres://${rest}`), [true]);
});

describe('DATABASE_URL and TLS', needsPostgres, () => {
  let secure, plainUrl;
  before(async () => {
    [secure, plainUrl] = await Promise.all([startPostgres({ tlsOnly: true }), createDatabase()]);
  });
  after(() => secure.remove());

  const locate = (url, host, query) => ({
    dataDir: scratchFolder(),
    databaseUrl: `${url.replace('127.0.0.1', host)}?${query.replace('<file>', secure.certificate)}`,
  });

  async function outcomeAt(location) {
    const db = await openDatabase(location).catch((error) => error);
    if (db instanceof Error) return assert.match(db.message, /^DATABASE_URL/) ?? 'refused';
    const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
    await db.destroy();
    return rows[0].ssl ? 'TLS' : 'plain';
  }

  for (const [host, query, ...outcomes] of [
    [REMOTE, '', 'refused', 'refused'],
    [REMOTE, 'sslrootcert=<file>', 'TLS', 'refused'],
    [REMOTE, 'sslrootcert=system', 'refused', 'refused'],
    [REMOTE, 'sslmode=disable', 'refused', 'plain'],
    [REMOTE, 'sslmode=allow', 'TLS', 'plain'],
    [REMOTE, 'sslmode=prefer', 'TLS', 'plain'],
    [REMOTE, 'sslmode=require', 'TLS', 'refused'],
    [REMOTE, 'ssl=true', 'refused', 'refused'],
    ['localhost', '', 'TLS', 'plain'],
    ['localhost', 'sslmode=verify-full', 'refused', 'refused'],
    ['localhost', 'sslmode=verify-full&sslrootcert=<file>', 'TLS', 'refused'],
    ['127.0.0.1', 'sslmode=verify-full&sslrootcert=<file>', 'refused', 'refused'],
    ['127.0.0.1', 'sslmode=verify-ca&sslrootcert=<file>', 'TLS', 'refused'],
    ['127.0.0.1', 'sslmode=require&sslrootcert=<file>', 'TLS', 'refused'],
    ['127.0.0.1', 'sslmode=require&sslrootcert=/dev/null', 'refused', 'refused'],
  ]) {
    test(`${host}?${query}: ${outcomes.join(' where there is only TLS, and ')} where there is none`, async () => {
      const locations = [secure.url, plainUrl].map((url) => locate(url, host, query));
      assert.deepEqual(await Promise.all(locations.map(outcomeAt)), outcomes);
    });
  }

  test('a socket takes no TLS, whatever the mode', async () => {
    const query = `sslmode=verify-full&host=${secure.socketFolder}`;
    assert.equal(await outcomeAt(locate(secure.url, REMOTE, query)), 'plain');
  });

  test('the variables stand in for the URL, and a refusal says what to do', async () => {
    const run = (query, variables) => runCommand(locate(secure.url, REMOTE, query), ['feedback'], variables);
    const [refused, ...others] = await Promise.all([
      run('sslmode=verify-full', { PGSSLMODE: 'require' }),
      run('', { PGSSLMODE: 'require' }),
      run('', { PGSSLROOTCERT: secure.certificate }),
      run('sslrootcert=system', { SSL_CERT_FILE: secure.certificate }),
    ]);
    assert.match(refused.stderr, /^DATABASE_URL.*self.signed.*sslrootcert=<file>.*\n$/);
    assert.deepEqual(
      others.map(({ code }) => code),
      [0, 0, 0],
    );
  });
});

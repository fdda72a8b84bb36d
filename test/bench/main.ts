// `npm run bench`: prints the tables of docs/performance.md. All of its traffic stays on loopback.
import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { sqliteFile } from '../../server/store/sqlite.js';
import { query, startPostgres } from '../support/postgres.js';
import { browserRows } from './browser-rows.js';
import { floodRows } from './flood-rows.js';
import { markbookRows } from './markbook-rows.js';
import { offlineRows } from './offline-rows.js';
import { roomRows, roomRowsOnTwoServers, roomRowsThroughApache } from './room-rows.js';
import { serverRows } from './server-rows.js';

const TIME_LIMIT_MS = 45 * 60_000;

const { values } = parseArgs({
  options: {
    keep: { type: 'string' },
    fills: { type: 'string' },
    players: { type: 'string', default: '1000000' },
    only: { type: 'string' },
  },
});
const players = Number(values.players);
const fills = values.fills && resolve(values.fills);
const isNamed = (part) => [part, part.split('-')[0]].includes(values.only);
const wants = (part) => !values.only || isNamed(part);

function stop(message) {
  console.error(message);
  process.exit(1);
}

async function withPostgres(measure) {
  const postgres = await startPostgres({ isDurable: true, folder: fills && join(fills, 'postgres') });
  if (!postgres) return console.log('\nSkipping PostgreSQL, which is not installed.');
  process.env.TEST_DATABASE_URL = postgres.url;
  // A folder that lasts keeps only the filled arcades.
  for (const { datname } of await query(
    postgres.url,
    `select datname from pg_database where datname like 'arcade%'`,
  ))
    await query(postgres.url, `drop database ${datname}`);
  await measure().finally(postgres.remove);
}

if (!Number.isInteger(players) || players < 10_000) stop('--players must be a whole number, 10000 or more.');
const PARTS = [
  'browser',
  'offline',
  'sqlite',
  'postgres',
  'boards-sqlite',
  'boards-postgres',
  'submissions-sqlite',
  'submissions-postgres',
  'rooms-sqlite',
  'rooms-apache',
  'rooms-postgres',
  'markbook-sqlite',
  'markbook-postgres',
  'floods-sqlite',
  'floods-postgres',
];
if (!PARTS.some(wants))
  stop(`--only must be boards, submissions, rooms, markbook, floods, or one of ${PARTS.join(', ')}.`);
if (values.keep && existsSync(sqliteFile(values.keep)))
  stop(`--keep names ${values.keep}, which already holds an arcade.`);
setTimeout(() => stop('The benchmark ran out of time.'), TIME_LIMIT_MS).unref();

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
if (wants('browser')) await browserRows();
if (wants('offline')) await offlineRows();
const only = ['boards', 'submissions'].find((rows) => values.only?.startsWith(rows));
const wantsServer = (engine) => wants(engine) || isNamed(`${only}-${engine}`);
if (wantsServer('sqlite'))
  await serverRows('SQLite', { players, only, fills, dataDir: values.keep && resolve(values.keep) });
if (wantsServer('postgres')) await withPostgres(() => serverRows('PostgreSQL', { players, only, fills }));
if (wants('rooms-sqlite')) await roomRows();
if (wants('rooms-apache')) await roomRowsThroughApache();
if (wants('rooms-postgres')) await roomRowsOnTwoServers();
if (wants('markbook-sqlite')) await markbookRows('SQLite');
if (wants('markbook-postgres')) await withPostgres(() => markbookRows('PostgreSQL'));
if (wants('floods-sqlite')) await floodRows('SQLite');
if (wants('floods-postgres')) await withPostgres(() => floodRows('PostgreSQL'));

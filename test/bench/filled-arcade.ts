import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../server/store/backups.js';
import { sqliteFile } from '../../server/store/sqlite.js';
import { createDatabase, query } from '../support/postgres.js';
import { scratchFolder } from '../support/scratch.js';
import { fill } from './fill.js';
import { launch } from './servers.js';

/** For each database, how a filled arcade is kept under a name, and how a run gets a location: a copy of it, or empty. */
const ENGINES = {
  SQLite: {
    isKept: (name, fills) => existsSync(join(fills, name)),
    keep: (location, name, fills) => backUp(location, join(fills, name), () => undefined),
    locate(dataDir, name?, fills?) {
      mkdirSync(dataDir, { recursive: true });
      if (name) copyFileSync(join(fills, name), sqliteFile(dataDir));
      return { dataDir };
    },
  },
  PostgreSQL: {
    isKept: async (name) =>
      (await administer(`select from pg_database where datname = '${name}'`)).length > 0,
    keep: ({ databaseUrl }, name) =>
      administer(`create database ${name} template ${new URL(databaseUrl).pathname.slice(1)}`),
    locate: async (dataDir, name?) => ({
      dataDir,
      databaseUrl: await createDatabase(name && `template ${name}`),
    }),
  },
};

const administer = (statement) => query(process.env.TEST_DATABASE_URL, statement);

/** Gives how long the first start took. */
async function fillAndUpgrade(location, players) {
  await fill(location, players);
  const began = performance.now();
  const server = await launch('arcade-server', location);
  const seconds = (performance.now() - began) / 1000;
  await server.stop();
  if (location.databaseUrl) await query(location.databaseUrl, 'vacuum analyze');
  return seconds;
}

/** A running arcade of so many players. With a folder of `fills`, it is filled only once, and later runs get a copy. */
export async function filledArcade(engine, players, { dataDir = scratchFolder(), fills } = {}) {
  const { isKept, keep, locate } = ENGINES[engine];
  const name = `players_${players}`;
  const wasKept = fills && (await isKept(name, fills));
  const location = await locate(dataDir, wasKept ? name : undefined, fills);
  let upgradeSeconds;
  if (!wasKept) {
    console.error(`Filling ${engine} with ${players} players…`);
    upgradeSeconds = await fillAndUpgrade(location, players);
    if (fills) await keep(location, name, fills);
  }
  if (location.databaseUrl) await query(location.databaseUrl, 'checkpoint');
  return { location, players, upgradeSeconds, ...(await launch('arcade-server', location)) };
}

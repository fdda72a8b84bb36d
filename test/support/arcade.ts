import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { pino } from 'pino';
import { createApp } from '../../server/app.js';
import { loadCatalogue } from '../../server/games/load.js';
import { LIMITS } from '../../server/limits.js';
import { openStore } from '../../server/store/store.js';
import { Client, registeredClient } from './client.js';
import { createDatabase, needsPostgres } from './postgres.js';
import { scratchFolder } from './scratch.js';

/** Each database, as a name and the options for `describe`. */
export const engines = () => [
  ['SQLite', {}],
  ['PostgreSQL', needsPostgres],
];

export async function emptyLocation(engine = 'SQLite') {
  return { dataDir: scratchFolder(), databaseUrl: engine === 'SQLite' ? undefined : await createDatabase() };
}

/** Holds no game, so that a test about something else may play perfectly, and in no time. */
const LENIENT = { longestOdds: Infinity, fastestBeatMs: 0 };

/**
 * The real app on a real database and a port of its own, until the test ends. Its clock stands still, unless
 * `realTime` is set, and `advance` moves it on. It holds no game unless it is given `limits: LIMITS`.
 */
export async function startArcade(
  test,
  {
    engine,
    location,
    limits,
    realTime,
    newSeed = randomUUID,
    extraGames = [],
    makers = 'accounts',
    registration = 'open',
    timeZone = 'UTC',
    started = Date.now(),
    ...config
  } = {},
) {
  location ??= await emptyLocation(engine);
  const catalogue = await loadCatalogue(extraGames);
  const store = await openStore(location, { dates: { timeZone, now: started } });
  let advanced = 0;
  const now = () => (realTime ? Date.now() : started) + advanced;
  const services = {
    makers,
    registration,
    catalogue,
    store,
    now,
    newSeed,
    secret: store.secret,
    limits: { ...LIMITS, ...LENIENT, ...limits },
  };
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const app = createApp({ services, siteDir: 'dist/site', log, trustProxy: 0, ...config });
  const server = app.listen(0, '127.0.0.1');
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  test.after(async () => {
    server.close().closeAllConnections();
    await store.close();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    app,
    server,
    url,
    location,
    services,
    store,
    logs,
    advance: (milliseconds) => (advanced += milliseconds),
    guest: () => new Client(url),
    player: (name, fields?) => registeredClient(url, name, fields),
  };
}

/** A second server on the same PostgreSQL. SQLite has only the one. */
export const anotherServer = (test, arcade, options) =>
  arcade.location.databaseUrl ? startArcade(test, { ...options, location: arcade.location }) : arcade;

import { randomUUID } from 'node:crypto';
import { createRandom } from '../../components/rules/random.js';
import { HOUR } from '../../server/limits.js';
import { openDatabase } from '../../server/store/open.js';
import { Sessions } from '../../server/store/sessions.js';
import { readRoundId, writeRoundId } from '../../server/use-cases/round-id.js';
import { honestPairs } from '../support/card-players.js';
import { Client, registeredClient } from '../support/client.js';
import { makeMany } from './load.js';
import { SECRET } from './servers.js';

/** Logs in some of the players that an arcade was filled with. Gives each one's client, with all of a browser's cookies. */
export async function logIn({ location, url }, ids) {
  const db = await openDatabase(location, { patient: true });
  const keys = ids.map(() => randomUUID());
  await db.transaction().execute(async (transaction) => {
    for (const [index, id] of ids.entries()) {
      const session = { player: { id }, createdAt: Date.now(), renewedAt: Date.now() };
      await new Sessions(transaction).create(keys[index], session);
    }
  });
  await db.destroy();
  return makeMany(keys.length, async (index) => {
    const client = new Client(url);
    await client.get('/index.php');
    client.jar.setCookieSync(`pairs-session=${keys[index]}`, url);
    await client.get('/api/session');
    return client;
  });
}

export const cookieOf = ({ jar, url }) => jar.getCookieStringSync(url);

/** Honest six-level games by new players, at scores spread over the boards, as requests that are ready to post. */
export function prepareSubmissions(url, count, name) {
  const random = createRandom(name);
  return makeMany(count, async (index) => {
    const client = await registeredClient(url, `${name} ${index}`);
    const { id, seed } = await client.startRound();
    // Dated back, so that the benchmark need not wait out the play time.
    const round = writeRoundId(SECRET, { ...readRoundId(SECRET, id), issuedAt: Date.now() - HOUR });
    return {
      body: JSON.stringify({ round, moves: honestPairs(seed, { msPerCard: 300 + random.below(2500) }) }),
      headers: { 'content-type': 'application/json', cookie: cookieOf(client) },
    };
  });
}

// Pages must go on being served, whatever else is asked of the server.
import assert from 'node:assert/strict';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { openDatabase } from '../../server/store/open.js';
import { takeIds } from '../../server/store/sequences.js';
import { sqliteFile } from '../../server/store/sqlite.js';
import { Client } from '../support/client.js';
import { fetchRaw, makeMany, meanwhile, waitsDuring } from './load.js';
import { cookieOf, logIn } from './players.js';
import { percentile, row } from './report.js';

const VISITS = { paths: ['/pairs.php', '/elements/pairs-elements.js'], everyMs: 10 };
const JSON_TYPE = { 'content-type': 'application/json' };
const times = (length, act) => Promise.all(Array.from({ length }, (_, index) => act(index)));

/** Gives a player so many games, each with this recording. */
export async function addGames(location, playerId, count, recording) {
  const db = await openDatabase(location, { patient: true });
  await db.transaction().execute(async (transaction) => {
    const ids = await takeIds(transaction, 'games', count);
    await sql`with recursive ids (id) as (select cast(${ids[0]} as bigint) union all select id + 1 from ids where id < ${ids.at(-1)})
      insert into games (id, round, player_id, game, board, score, rank, details, recording, played_at)
      select id, 'extra' || id, ${playerId}, 'simon', 'simon', 0, null, 'null', ${recording}, 0 from ids`.execute(
      transaction,
    );
    await sql`insert into entries (player_id, game_id, played_at, scores)
      select player_id, id, 0, '[]' from games where id >= ${ids[0]}`.execute(transaction);
  });
  await db.destroy();
}

function strains({ url, location }, [collector, moderator, ...players]) {
  const postAs = (client, options) => client.post('/leaderboard.php', options);
  return {
    'a download of 100,000 games': () =>
      fetchRaw(`${url}/api/me/data`, { headers: { cookie: cookieOf(collector) } }),
    ...(!location.databaseUrl && {
      async 'SQLite’s lock held for 6 s, under writes'() {
        const outsider = new DatabaseSync(sqliteFile(location.dataDir), { timeout: 5000 });
        outsider.exec('begin immediate');
        await meanwhile(
          20,
          () => players[0].startRound(),
          () => sleep(6000).then(() => outsider.close()),
        );
      },
    }),
    '200 registrations with passwords': () =>
      times(200, (index) =>
        new Client(url).register(`Careful ${index}`, { password: 'green ladder teapot' }),
      ),
    '96 gzipped megabytes from a guest'() {
      const body = gzipSync(JSON.stringify({ round: 'x'.repeat(1e6) }));
      return times(96, () =>
        postAs(new Client(url), { body, headers: { ...JSON_TYPE, 'content-encoding': 'gzip' } }),
      );
    },
    '100 megabytes of nested JSON': () =>
      times(10, async (index) => {
        for (let post = 0; post < 10; post++)
          await postAs(players[index], { body: '['.repeat(1e6), headers: JSON_TYPE });
      }),
    async '1,500 uploads that never finish'() {
      const start = Buffer.alloc(1e6, ' ');
      const uploads = await makeMany(1500, async (index) => {
        const headers = {
          ...JSON_TYPE,
          cookie: cookieOf(players[index % players.length]),
          'content-length': 1e6 + 1,
        };
        const upload = request(`${url}/leaderboard.php`, { method: 'POST', headers, agent: false });
        await new Promise((sent) => upload.on('error', sent).on('close', sent).write(start, sent));
        return upload;
      });
      await sleep(1000);
      for (const upload of uploads) upload.destroy();
    },
    async 'the top 500 kept off the boards'() {
      const began = performance.now();
      const { cases } = (await moderator.get('/api/moderation/cases?list=board&of=pairs&limit=500')).data;
      const json = { action: 'ban', ids: cases.map(({ playerId }) => playerId) };
      assert.equal((await moderator.post('/api/moderation/actions', { json })).data.ids.length, 500);
      row('Listing the top 500 and keeping them off the boards', {
        value: performance.now() - began,
        unit: ' ms',
        atMost: 3000,
      });
    },
  };
}

export async function strainRows(arcade) {
  const ids = Array.from({ length: 22 }, (_, index) => index + 2);
  await addGames(arcade.location, ids[0], 100_000, JSON.stringify({ moves: 'x'.repeat(1000) }));
  const db = await openDatabase(arcade.location);
  await db.updateTable('players').set({ is_moderator: 1 }).where('id', '=', ids[1]).execute();
  await db.destroy();

  for (const [name, strain] of Object.entries(strains(arcade, await logIn(arcade, ids)))) {
    const waits = await waitsDuring({ ...VISITS, url: arcade.url }, () =>
      Promise.all([strain(), sleep(1000)]),
    );
    row(`Pages and scripts during ${name}: p99`, {
      value: percentile(waits, 0.99),
      unit: ' ms',
      atMost: 100,
    });
  }
}

// Makes an arcade of release 1 and fills it with players, in bulk. Their recordings are empty games: real ones would
// be gigabytes.
import { mkdirSync } from 'node:fs';
import { sql } from 'kysely';
import { DAY } from '../../server/limits.js';
import { addFirstBlocks, splitBlocks } from '../../server/store/ranks.js';
import { createRelease } from '../support/releases.js';

const LEVEL_POINTS = [600, 1000, 1200, 1800, 2000, 2400];
const BOARDS = ['pairs', 'crash', ...LEVEL_POINTS.map((_, index) => `pairs-level-${index + 1}`)];

/** A number from 0 to just under `limit`, scattered over the players. */
const scatter = (salt, limit) => `((id * ${7919 + salt * 104_729}) % 1000003) % ${limit}`;

function statements(players) {
  // Every player clears level 1, and one in six stops at each level.
  const levels = LEVEL_POINTS.map((most, index) => ({
    board: `pairs-level-${index + 1}`,
    score: `(${most} - ${scatter(index, most / 2)})`,
    where: `id % 6 >= ${index}`,
  }));
  const points = levels.map(({ score, where }) => `case when ${where} then ${score} else 0 end`);
  const total = points.join(' + ');
  const details = `'{"levels":[' || ${points.map((each) => `'{"points":' || ${each} || '}'`).join(` || ',' || `)} || ']}'`;
  // Twelve possible scores, so that every tie is a twelfth of the board.
  const crash = `(1 + ${scatter(9, 12)})`;
  const bests = [
    ...levels,
    { board: 'pairs', score: `(${total})` },
    { board: 'crash', score: crash, gameId: `id + ${players}` },
  ];
  const playedAt = `${Date.now()} - ${scatter(8, 100)} * ${DAY}`;
  const games = (game, id, score, details) => `
    insert into games select ${id}, '${game}' || id, id, '${game}', '${game}', ${score}, 1, ${details},
      '{"version":1,"game":"${game}","rules":1,"options":{},"seed":"bench","moves":[]}', ${playedAt} from players`;
  return [
    `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${players})
     insert into players (name, name_key, avatar, created_at) select 'Player ' || n, 'player ' || n, 'v1-teal-happy-grin', 0 from numbers`,
    games('pairs', 'id', total, details),
    games('crash', `id + ${players}`, crash, `'null'`),
    'drop index bests_in_order',
    `insert into bests select * from (${bests
      .map(
        ({ board, score, where = 'true', gameId = 'id' }) =>
          `select id, '${board}' as board, ${score} as score, -${score} as sort_key, ${gameId} as game_id from players where ${where}`,
      )
      .join(' union all ')}) everything order by id, board`,
    'create index bests_in_order on bests (board, sort_key, game_id)',
    `update arcade set revision = ${2 * players}`,
  ];
}

/** Each player has a game of Pairs and one of Crash!, on one of the last hundred days. */
export async function fill(location, players) {
  mkdirSync(location.dataDir, { recursive: true });
  const db = await createRelease(1, location);
  const isPostgres = Boolean(location.databaseUrl);
  await db.transaction().execute(async (transaction) => {
    const run = (statement) => sql.raw(statement).execute(transaction);
    // Skips the checks of foreign keys, and triggers that have no blocks to count in yet.
    if (isPostgres) await run('set local session_replication_role = replica');
    for (const statement of statements(players)) await run(statement);
    if (isPostgres) await run('analyze');
    await addFirstBlocks(transaction, BOARDS);
    await run(
      'update rank_blocks set size = (select count(*) from bests where bests.board = rank_blocks.board)',
    );
    await splitBlocks(transaction, BOARDS);
  });
  await db.destroy();
}

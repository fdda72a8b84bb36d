// Counting the rows ahead of a player would take longer as a board grows. So each board is cut into blocks of one
// to two thousand rows, whose sizes triggers keep up to date: a rank is the sum of the blocks ahead, plus a count
// within one block.
import { type RawBuilder, sql } from 'kysely';
import type { Database } from './schema.js';

const BLOCK_SIZE = 1024;
/** Where a board's first block begins: before every score. */
const TOP = { sort_key: Number.MIN_SAFE_INTEGER, game_id: 0 };

/**
 * The rank of the row of `bests` that the enclosing query calls `entry`. Two details keep it from scanning the whole
 * of a tie: SQLite seeks by a pair of columns only with the plus signs, and PostgreSQL cannot stop a scan at a pair,
 * so better scores and tied ones are counted apart.
 */
export const RANK_OF_ENTRY: RawBuilder<number> = sql`(
  select 1
    + (select coalesce(sum(ahead.size), 0) from rank_blocks ahead
       where ahead.board = home.board and (ahead.sort_key, ahead.game_id) < (+home.sort_key, +home.game_id))
    + (select count(*) from bests better
       where better.board = home.board and better.sort_key < entry.sort_key
         and (better.sort_key, better.game_id) >= (+home.sort_key, +home.game_id))
    + (select count(*) from bests tied
       where tied.board = home.board and tied.sort_key = entry.sort_key and tied.game_id < entry.game_id
         and tied.game_id >= case when home.sort_key = entry.sort_key then home.game_id else 0 end)
  from (select block.board, block.sort_key, block.game_id from rank_blocks block
        where block.board = entry.board and (block.sort_key, block.game_id) <= (+entry.sort_key, +entry.game_id)
        order by block.sort_key desc, block.game_id desc limit 1) home
)`;

/** Gives each board its first block, which must be there before its first row. */
export async function addFirstBlocks(db: Database, boards: readonly string[]): Promise<void> {
  await db
    .insertInto('rank_blocks')
    .values(boards.map((board) => ({ board, ...TOP, size: 0 })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Cuts down the blocks that have grown past twice the size, on boards that are locked. */
export async function splitBlocks(db: Database, boards: readonly string[]): Promise<void> {
  // A scan of a small table. An index on the size would make PostgreSQL write a new entry for every count.
  const oversized = db
    .selectFrom('rank_blocks')
    .selectAll()
    .where('board', 'in', boards)
    .where('size', '>', 2 * BLOCK_SIZE);
  for (let block of await oversized.execute()) {
    while (block.size > 2 * BLOCK_SIZE) {
      const { board, sort_key, game_id, size } = block;
      const cut = await db
        .selectFrom('bests')
        .select(['sort_key', 'game_id'])
        .where('board', '=', board)
        .where(sql<boolean>`(sort_key, game_id) >= (${sort_key}, ${game_id})`)
        .orderBy('sort_key')
        .orderBy('game_id')
        .limit(1)
        .offset(BLOCK_SIZE)
        .executeTakeFirstOrThrow();
      await db
        .updateTable('rank_blocks')
        .set({ size: BLOCK_SIZE })
        .where((where) => where.and({ board, sort_key, game_id }))
        .execute();
      block = { board, ...cut, size: size - BLOCK_SIZE };
      await db.insertInto('rank_blocks').values(block).execute();
    }
  }
}

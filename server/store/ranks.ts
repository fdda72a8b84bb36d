// Counting the rows ahead of a player would take longer as a board grows. So each board is cut into blocks, whose
// sizes triggers keep up to date: a rank is the sum of the blocks ahead, plus a count within one block.
import { type RawBuilder, sql } from 'kysely';
import { inChunks } from './chunks.js';
import type { Database, Schema } from './schema.js';

const SMALLEST_BLOCK = 64;
const LARGEST_BLOCK = 1024;
/** The boards are locked meanwhile, and the rest can wait for the next time. */
const BLOCKS_SPLIT_AT_A_TIME = 16;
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

/** Near the top, and on a small board, there are few blocks to sum, so smaller ones make a rank cheaper. */
const blockSize = (rowsAhead: number): number =>
  Math.min(Math.max(Math.ceil(2 * Math.sqrt(rowsAhead)), SMALLEST_BLOCK), LARGEST_BLOCK);

/** Whether a block is over twice its {@link blockSize}. */
const IS_OVERSIZED = sql<boolean>`size > ${2 * LARGEST_BLOCK} or (size > ${2 * SMALLEST_BLOCK} and size * size > 16 * ahead)`;

/** Cuts down the blocks that have grown too large, on boards that are locked. */
export async function splitBlocks(db: Database, boards: readonly string[]): Promise<void> {
  // A scan of a small table. An index on the size would make PostgreSQL write a new entry for every count.
  const blocks = db
    .selectFrom('rank_blocks')
    .selectAll()
    .select(sql<number>`sum(size) over (partition by board order by sort_key, game_id) - size`.as('ahead'))
    .where('board', 'in', boards);
  const oversized = db
    .selectFrom(blocks.as('block'))
    .selectAll()
    .where(IS_OVERSIZED)
    .orderBy('ahead')
    .limit(BLOCKS_SPLIT_AT_A_TIME);
  for (const { ahead, ...block } of await oversized.execute()) await splitBlock(db, block, ahead);
}

async function splitBlock(db: Database, block: Schema['rank_blocks'], ahead: number): Promise<void> {
  const parts = [];
  let rest = block;
  do {
    const size = blockSize(ahead + block.size - rest.size);
    const cut = await db
      .selectFrom('bests')
      .select(['board', 'sort_key', 'game_id'])
      .where('board', '=', rest.board)
      .where(sql<boolean>`(sort_key, game_id) >= (${rest.sort_key}, ${rest.game_id})`)
      .orderBy('sort_key')
      .orderBy('game_id')
      .limit(1)
      .offset(size)
      .executeTakeFirstOrThrow();
    parts.push({ ...rest, size });
    rest = { ...cut, size: rest.size - size };
  } while (rest.size > 2 * blockSize(ahead + block.size - rest.size));
  for (const rows of inChunks([...parts, rest])) {
    await db
      .insertInto('rank_blocks')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['board', 'sort_key', 'game_id']).doUpdateSet({ size: sql`excluded.size` }),
      )
      .execute();
  }
}

// The names that moderators take away. Their players can still log in by them, and are told of the change.
import type { Database } from '../schema.js';
import type { Change, PlayerState } from './changes.js';

/** More than this many accounts with one former name would make each login check that many passwords. */
const MOST_HOLDERS = 3;

export async function noteRenames(
  transaction: Database,
  changes: readonly Change<PlayerState>[],
  now: number,
): Promise<void> {
  for (const { id, before } of changes.filter(({ after }) => after.key)) {
    const rename = { name: before.name, renamed_at: now, is_told: 0 } as const;
    await transaction
      .insertInto('former_names')
      .values({ player_id: id, name_key: before.key, ...rename })
      .onConflict((conflict) => conflict.columns(['player_id', 'name_key']).doUpdateSet(rename))
      .execute();
  }
}

/** For changes that gave players their names back. */
export async function forgetRenames(
  transaction: Database,
  changes: readonly Change<PlayerState>[],
): Promise<void> {
  for (const { id, after } of changes)
    if (after.key)
      await transaction
        .deleteFrom('former_names')
        .where('player_id', '=', id)
        .where('name_key', '=', after.key)
        .execute();
}

export class FormerNames {
  constructor(private readonly db: Database) {}

  /** The ids of those who lost this name last. */
  async holders(key: string): Promise<number[]> {
    const rows = this.db.selectFrom('former_names').select('player_id').where('name_key', '=', key);
    return (await rows.orderBy('renamed_at', 'desc').limit(MOST_HOLDERS).execute()).map(
      (row) => row.player_id,
    );
  }

  /** The name that a player lost, if they have not been told yet. */
  async untold(playerId: number): Promise<string | undefined> {
    const rows = this.db.selectFrom('former_names').select('name').where('player_id', '=', playerId);
    return (await rows.where('is_told', '=', 0).orderBy('renamed_at').executeTakeFirst())?.name;
  }

  async markTold(playerId: number): Promise<void> {
    await this.db.updateTable('former_names').set({ is_told: 1 }).where('player_id', '=', playerId).execute();
  }
}

import { sql } from 'kysely';
import type { Database } from './schema.js';

export async function countPlay(db: Database, playerId: number, game: string): Promise<void> {
  await db
    .insertInto('plays')
    .values({ player_id: playerId, game, count: 1 })
    .onConflict((conflict) =>
      conflict.columns(['player_id', 'game']).doUpdateSet({ count: sql`plays.count + 1` }),
    )
    .execute();
}

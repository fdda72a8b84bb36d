import type { Database } from './schema.js';

const MOST_A_PLAYER = 50;

/** The browsers that each player has logged in from, by their tags. */
export class KnownBrowsers {
  constructor(private readonly db: Database) {}

  async add(playerId: number, tag: string, now: number): Promise<void> {
    await this.db
      .insertInto('known_browsers')
      .values({ player_id: playerId, tag, seen_at: now })
      .onConflict((conflict) => conflict.columns(['player_id', 'tag']).doUpdateSet({ seen_at: now }))
      .execute();
    const [oldest] = (await this.of(playerId)).slice(MOST_A_PLAYER).reverse();
    if (oldest)
      await this.db
        .deleteFrom('known_browsers')
        .where('player_id', '=', playerId)
        .where('tag', '=', oldest)
        .execute();
  }

  /** The latest first. */
  async of(playerId: number): Promise<string[]> {
    const own = this.db.selectFrom('known_browsers').select('tag').where('player_id', '=', playerId);
    return (await own.orderBy('seen_at', 'desc').execute()).map(({ tag }) => tag);
  }
}

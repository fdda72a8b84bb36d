import { batched } from './batched.js';
import { type Player, PLAYER_COLUMNS } from './players.js';
import type { Database } from './schema.js';
import { hashSecret } from './secrets.js';

export interface Session {
  readonly player: Player;
  readonly createdAt: number;
  readonly renewedAt: number;
}

/** A class may share one account. Past this, a login ends the session that was used longest ago. */
const MOST_A_PLAYER = 200;

export class Sessions {
  constructor(private readonly db: Database) {}

  readonly find = batched(async (keys: string[]): Promise<(Session | undefined)[]> => {
    const hashes = keys.map(hashSecret);
    const rows = await this.db
      .selectFrom('sessions')
      .innerJoin('players', 'players.id', 'sessions.player_id')
      .select([...PLAYER_COLUMNS, 'key_hash', 'sessions.created_at', 'renewed_at'])
      .where('key_hash', 'in', hashes)
      .execute();
    const found = new Map(
      rows.map(({ key_hash, created_at, renewed_at, ...player }) => [
        key_hash,
        { player, createdAt: created_at, renewedAt: renewed_at },
      ]),
    );
    return hashes.map((wanted) => found.get(wanted));
  });

  async create(key: string, { player, createdAt, renewedAt }: Session): Promise<void> {
    await this.db
      .insertInto('sessions')
      .values({
        key_hash: hashSecret(key),
        player_id: player.id,
        created_at: createdAt,
        renewed_at: renewedAt,
      })
      .execute();
    const surplus = await this.db
      .selectFrom('sessions')
      .select('key_hash')
      .where('player_id', '=', player.id)
      .where('key_hash', '<>', hashSecret(key))
      .orderBy('renewed_at', 'desc')
      .limit(1)
      .offset(MOST_A_PLAYER - 1)
      .executeTakeFirst();
    if (surplus) await this.db.deleteFrom('sessions').where('key_hash', '=', surplus.key_hash).execute();
  }

  /** Never brings back a session that has just ended. */
  async renew(key: string, now: number): Promise<void> {
    await this.db
      .updateTable('sessions')
      .set({ renewed_at: now })
      .where('key_hash', '=', hashSecret(key))
      .execute();
  }

  async end(key: string): Promise<void> {
    await this.db.deleteFrom('sessions').where('key_hash', '=', hashSecret(key)).execute();
  }

  async clearOlderThan(time: number): Promise<void> {
    await this.db.deleteFrom('sessions').where('renewed_at', '<', time).execute();
  }
}

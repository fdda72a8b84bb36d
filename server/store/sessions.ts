import { hash } from 'node:crypto';
import { batched } from './batched.js';
import { type Player, PLAYER_COLUMNS } from './players.js';
import type { Database } from './schema.js';

export interface Session {
  readonly player: Player;
  readonly createdAt: number;
  readonly renewedAt: number;
}

/** Only a hash of each key is kept, so a copy of the database opens no session. */
const keyHash = (key: string): string => hash('sha256', key, 'base64url');

export class Sessions {
  constructor(private readonly db: Database) {}

  readonly find = batched(async (keys: string[]): Promise<(Session | undefined)[]> => {
    const hashes = keys.map(keyHash);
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
      .values({ key_hash: keyHash(key), player_id: player.id, created_at: createdAt, renewed_at: renewedAt })
      .execute();
  }

  /** Never brings back a session that has just ended. */
  async renew(key: string, now: number): Promise<void> {
    await this.db
      .updateTable('sessions')
      .set({ renewed_at: now })
      .where('key_hash', '=', keyHash(key))
      .execute();
  }

  async end(key: string): Promise<void> {
    await this.db.deleteFrom('sessions').where('key_hash', '=', keyHash(key)).execute();
  }

  async clearOlderThan(time: number): Promise<void> {
    await this.db.deleteFrom('sessions').where('renewed_at', '<', time).execute();
  }
}

import type { Database } from './schema.js';
import { hashSecret } from './secrets.js';

/** Each lets one person register. `Players.createInvited` uses one up. */
export class Invites {
  constructor(private readonly db: Database) {}

  async add(token: string, expiresAt: number): Promise<void> {
    await this.db
      .insertInto('invites')
      .values({ token_hash: hashSecret(token), expires_at: expiresAt })
      .execute();
  }

  async clearExpired(now: number): Promise<void> {
    await this.db.deleteFrom('invites').where('expires_at', '<=', now).execute();
  }
}

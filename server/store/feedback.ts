import type { Database } from './schema.js';

export interface Message {
  readonly id: number;
  readonly message: string;
  readonly createdAt: number;
  readonly mailedAt: number | null;
}

const COLUMNS = ['id', 'message', 'created_at as createdAt', 'mailed_at as mailedAt'] as const;

/** Messages to the operator. The table is also the outbox for mailing them. */
export class Feedback {
  constructor(private readonly db: Database) {}

  async add(message: string, now: number): Promise<void> {
    await this.db.insertInto('feedback').values({ message, created_at: now, mail_due_at: now }).execute();
  }

  list(): Promise<Message[]> {
    return this.db.selectFrom('feedback').select(COLUMNS).orderBy('id').execute();
  }

  /** Takes a message that is due to be mailed, and keeps every server from taking it again before `retryAt`. */
  claimDue(now: number, retryAt: number): Promise<Message | undefined> {
    const next = this.db
      .selectFrom('feedback')
      .select('id')
      .where('mail_due_at', '<=', now)
      .orderBy('mail_due_at')
      .limit(1);
    return this.db
      .updateTable('feedback')
      .set({ mail_due_at: retryAt })
      .where('id', '=', next)
      .where('mail_due_at', '<=', now)
      .returning(COLUMNS)
      .executeTakeFirst();
  }

  async markMailed(id: number, now: number): Promise<void> {
    await this.db
      .updateTable('feedback')
      .set({ mailed_at: now, mail_due_at: null })
      .where('id', '=', id)
      .execute();
  }
}

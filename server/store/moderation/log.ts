import type { Selectable } from 'kysely';
import type { Calendar } from '../../calendar.js';
import type { Action, LogEntry } from '../../../components/protocol/moderation.js';
import type { Database, Schema } from '../schema.js';
import { type Change, change, GAMES, type Kind, PLAYERS, reversed, type Subject } from './changes.js';

export interface Signature {
  /** The moderator's nickname. */
  readonly moderator: string;
  readonly now: number;
}

const NAMES_SHOWN = 5;

const KINDS: Readonly<Record<Action['action'], Kind<unknown>>> = {
  release: GAMES,
  void: GAMES,
  rename: PLAYERS,
  ban: PLAYERS,
  unban: PLAYERS,
  dismiss: PLAYERS,
};

function asEntry(row: Selectable<Schema['moderation_log']>): LogEntry {
  const changes = JSON.parse(row.changes) as Change<unknown>[];
  return {
    id: row.id,
    action: row.action,
    moderator: row.moderator,
    at: row.made_at,
    ids: changes.map(({ id }) => id),
    names: [...new Set(changes.map(({ name }) => name))].slice(0, NAMES_SHOWN),
    undone: row.undone_by === null ? null : { moderator: row.undone_by, at: row.undone_at ?? 0 },
  };
}

/** What moderators do. Each action is made and logged together, or not at all. */
export class ModerationLog {
  constructor(
    private readonly db: Database,
    private readonly calendar: Calendar,
  ) {}

  act<State>(
    { action, ids }: Action,
    decide: (subject: Subject<State>) => Partial<State>,
    { moderator, now }: Signature,
  ): Promise<LogEntry> {
    return this.db.transaction().execute(async (db) => {
      const kind = KINDS[action] as Kind<State>;
      const changes = await change(db, kind, ids, decide, { calendar: this.calendar, now });
      const row = { action, moderator, made_at: now, changes: JSON.stringify(changes) };
      return asEntry(
        await db.insertInto('moderation_log').values(row).returningAll().executeTakeFirstOrThrow(),
      );
    });
  }

  /** Undefined if there is no such entry. Undoing one again does nothing. */
  undo(id: number, { moderator, now }: Signature): Promise<LogEntry | undefined> {
    return this.db.transaction().execute(async (db) => {
      const claimed = await db
        .updateTable('moderation_log')
        .set({ undone_by: moderator, undone_at: now })
        .where('id', '=', id)
        .where('undone_at', 'is', null)
        .returningAll()
        .executeTakeFirst();
      if (claimed) {
        const made = new Map(
          (JSON.parse(claimed.changes) as Change<unknown>[]).map((each) => [each.id, each]),
        );
        const takeBack = (subject: Subject<unknown>): object =>
          reversed(made.get(subject.id) as Change<unknown>, subject.before);
        await change(db, KINDS[claimed.action], [...made.keys()], takeBack, { calendar: this.calendar, now });
      }
      const row =
        claimed ??
        (await db.selectFrom('moderation_log').selectAll().where('id', '=', id).executeTakeFirst());
      return row && asEntry(row);
    });
  }

  /** The latest first. */
  async list(limit: number, after?: number): Promise<LogEntry[]> {
    const rows = await this.db
      .selectFrom('moderation_log')
      .selectAll()
      .where('id', '<', after ?? Number.MAX_SAFE_INTEGER)
      .orderBy('id', 'desc')
      .limit(limit)
      .execute();
    return rows.map(asEntry);
  }

  async clearOlderThan(time: number): Promise<void> {
    await this.db.deleteFrom('moderation_log').where('made_at', '<', time).execute();
  }
}

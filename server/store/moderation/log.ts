import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Calendar } from '../../calendar.js';
import type { Action, LogEntry, UndoFailure } from '../../../components/protocol/moderation.js';
import { type Database, engineOf, type Schema } from '../schema.js';
import {
  type Change,
  change,
  GAMES,
  isOvertaken,
  type Kind,
  PLAYERS,
  type PlayerState,
  reversed,
  type Subject,
} from './changes.js';
import { forgetRenames, noteRenames } from './former-names.js';

export interface Signature {
  readonly moderator: { readonly id: number; readonly name: string };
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

type Row = Selectable<Schema['moderation_log']>;

interface LoggedChange extends Change<unknown> {
  /** Why an undo left it as it was. */
  readonly failure?: UndoFailure['cause'];
}

const changesOf = (row: Row): LoggedChange[] => JSON.parse(row.changes) as LoggedChange[];

function asEntry(row: Row): LogEntry {
  const changes = changesOf(row);
  const failures = changes.flatMap(({ name, failure }) => (failure ? { name, cause: failure } : []));
  return {
    id: row.id,
    action: row.action,
    moderator: row.moderator,
    at: row.made_at,
    ids: changes.map(({ id }) => id),
    names: [...new Set(changes.map(({ name }) => name))].slice(0, NAMES_SHOWN),
    undone:
      row.undone_at === null
        ? null
        : { moderator: row.undone_by ?? '', at: row.undone_at, ...(failures.length && { failures }) },
  };
}

const lockedLog = (transaction: Database): SelectQueryBuilder<Schema, 'moderation_log', Row> =>
  transaction
    .selectFrom('moderation_log')
    .selectAll()
    .orderBy('id')
    .$if(engineOf(transaction) === 'postgres', (query) => query.forUpdate());

/** Takes a player who is leaving out of the log, both as a subject and as a moderator. */
export async function forgetPlayer(transaction: Database, id: number): Promise<void> {
  const mentions = lockedLog(transaction).where((where) =>
    where.or([
      where('changes', 'like', `%"playerId":${id},%`),
      where('moderator_id', '=', id),
      where('undoer_id', '=', id),
    ]),
  );
  for (const row of await mentions.execute()) {
    await transaction
      .updateTable('moderation_log')
      .set({
        changes: JSON.stringify(changesOf(row).filter(({ playerId }) => playerId !== id)),
        moderator: row.moderator_id === id ? '' : row.moderator,
        undone_by: row.undoer_id === id ? '' : row.undone_by,
      })
      .where('id', '=', row.id)
      .execute();
  }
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
      if (action === 'rename') await noteRenames(db, changes as Change<PlayerState>[], now);
      const row = {
        action,
        moderator: moderator.name,
        moderator_id: moderator.id,
        made_at: now,
        changes: JSON.stringify(changes),
      };
      return asEntry(
        await db.insertInto('moderation_log').values(row).returningAll().executeTakeFirstOrThrow(),
      );
    });
  }

  /** Undefined if there is no such entry. Undoing one again does nothing. */
  undo(id: number, { moderator, now }: Signature): Promise<LogEntry | undefined> {
    return this.db.transaction().execute(async (db) => {
      const logged = await db
        .selectFrom('moderation_log')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      if (!logged || logged.undone_at !== null) return logged && asEntry(logged);
      const failures = await this.takeBack(db, logged, now);
      // Read again under its lock, which comes last. Somebody else may have undone it, or one of its players left.
      const row = await lockedLog(db).where('id', '=', id).executeTakeFirst();
      if (!row || row.undone_at !== null) return row && asEntry(row);
      const changes = changesOf(row).map((each) => ({ ...each, failure: failures.get(each.id) }));
      const undone = {
        undone_by: moderator.name,
        undoer_id: moderator.id,
        undone_at: now,
        changes: JSON.stringify(changes),
      };
      await db.updateTable('moderation_log').set(undone).where('id', '=', id).execute();
      return asEntry({ ...row, ...undone });
    });
  }

  /** Gives why, for each game or player that it could not put back as it was. */
  private async takeBack(
    transaction: Database,
    row: Row,
    now: number,
  ): Promise<Map<number, UndoFailure['cause']>> {
    const made = new Map(changesOf(row).map((each) => [each.id, each]));
    const failures = new Map<number, UndoFailure['cause']>();
    const attempted = new Set<number>();
    function decide({ id, before: current }: Subject<unknown>): object {
      const logged = made.get(id) as LoggedChange;
      if (isOvertaken(logged, current)) failures.set(id, 'changed-since');
      const wanted = reversed(logged, current);
      if (Object.keys(wanted).length) attempted.add(id);
      return wanted;
    }
    const changes = await change(transaction, KINDS[row.action], [...made.keys()], decide, {
      calendar: this.calendar,
      now,
    });
    for (const { id } of changes) attempted.delete(id);
    for (const id of attempted) failures.set(id, 'name-taken');
    if (row.action === 'rename') await forgetRenames(transaction, changes as Change<PlayerState>[]);
    return failures;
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

import { type Kysely, type Migration, sql } from 'kysely';
import type { Engine } from '../schema.js';

interface Tables {
  players: { id: number; name_key: string };
  moderation_log: { id: number; action: string; made_at: number; changes: string; undone_at: number | null };
  former_names: { player_id: number; name_key: string; name: string; renamed_at: number; is_told: number };
}

interface Change {
  readonly playerId: number;
  readonly name: string;
  readonly before: { readonly key: string };
  readonly after: { readonly key?: string };
}

function statements(engine: Engine): string[] {
  const isSqlite = engine === 'sqlite';
  const code = isSqlite ? 'text' : 'text collate "C"';
  const byKey = isSqlite ? 'without rowid' : '';
  const player = 'player_id bigint not null references players (id) on delete cascade';
  return [
    'alter table players add column recovery_hash text',
    `create table known_browsers (
      ${player}, tag ${code} not null, seen_at bigint not null, primary key (player_id, tag)
    ) ${byKey}`,
    `create table former_names (
      ${player}, name_key ${code} not null, name text not null, renamed_at bigint not null, is_told smallint not null,
      primary key (player_id, name_key)
    ) ${byKey}`,
    'create index former_names_by_key on former_names (name_key)',
    `create table invites (token_hash ${code} primary key, expires_at bigint not null) ${byKey}`,
    ...[
      ['moderator_id', 'moderator'],
      ['undoer_id', 'undone_by'],
    ].flatMap(([id, name]) => [
      `alter table moderation_log add column ${id} bigint`,
      `with moderators as materialized (select id, name from players where is_moderator = 1)
        update moderation_log set ${id} = (select min(id) from moderators where name = ${name})`,
    ]),
    'alter table rooms add column race_shown_after bigint',
    'alter table members add column bytes bigint not null default 0',
    `update members set bytes = (
      select coalesce(sum(octet_length(recording) + octet_length(details) + 500), 0)
      from games where games.player_id = members.player_id
    )`,
    // Release 2 could leave a member behind when their room went. A key that starts with # is a member's.
    `delete from players where name_key >= '#' and name_key < '$'
      and not exists (select 1 from members where player_id = players.id)`,
  ];
}

/** Takes the players who have left out of the moderators' log, and notes the names that were taken from the others. */
async function readLog(db: Kysely<Tables>): Promise<void> {
  const log = db.selectFrom('moderation_log');
  for (const { id } of await log.select('id').orderBy('id').execute()) {
    const entry = await log.selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    const changes = JSON.parse(entry.changes) as Change[];
    if (!changes.length) continue;
    const players = await db
      .selectFrom('players')
      .select(['id', 'name_key'])
      .where(
        'id',
        'in',
        changes.map(({ playerId }) => playerId),
      )
      .execute();
    const keys = new Map(players.map((player) => [player.id, player.name_key]));
    const kept = changes.filter(({ playerId }) => keys.has(playerId));
    await db
      .updateTable('moderation_log')
      .set({ changes: JSON.stringify(kept) })
      .where('id', '=', id)
      .execute();
    if (entry.action !== 'rename' || entry.undone_at !== null) continue;
    for (const { playerId, name, before, after } of kept.filter((change) => change.after.key)) {
      const hasMovedOn = keys.get(playerId) !== after.key;
      await db
        .insertInto('former_names')
        .values({
          player_id: playerId,
          name_key: before.key,
          name,
          renamed_at: entry.made_at,
          is_told: hasMovedOn ? 1 : 0,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

export function protectPrivacy(engine: Engine): Migration {
  return {
    async up(db: Kysely<Tables>) {
      for (const statement of statements(engine)) await sql.raw(statement).execute(db);
      await readLog(db);
    },
  };
}

import { type Migration, sql } from 'kysely';
import type { Engine } from '../schema.js';

function statements(engine: Engine): string[] {
  const isSqlite = engine === 'sqlite';
  const code = isSqlite ? 'text' : 'text collate "C"';
  const byKey = isSqlite ? 'without rowid' : '';
  const player = 'bigint not null references players (id) on delete cascade';
  return [
    `create table rooms (
      code ${code} primary key, owner_id ${player}, title text not null, game ${code} not null, rules bigint not null,
      board ${code} not null, has_deck smallint not null, deck_id ${code} references decks (id) on delete set null,
      is_locked smallint not null default 0, generates_names smallint not null, closed_by ${code},
      created_at bigint not null, used_at bigint not null,
      race bigint not null default 0, race_seed text, race_starts_at bigint, race_is_over smallint not null default 0,
      options text not null
    )`,
    'create index rooms_by_owner on rooms (owner_id)',
    'create index rooms_by_deck on rooms (deck_id)',
    'create index rooms_by_use on rooms (used_at)',
    `create table members (
      player_id ${player} primary key, room ${code} not null references rooms (code) on delete cascade,
      token_hash ${code} not null unique
    ) ${byKey}`,
    'create index members_by_room on members (room)',
    `create table racers (
      room ${code} not null, member_id bigint not null, race bigint not null, round ${code} not null,
      share double precision, attempts bigint, score bigint, seen_at bigint not null, primary key (room, member_id)
    ) ${byKey}`,
    'create index entries_by_room on entries (room, game_id) where room is not null',
  ];
}

export function createRooms(engine: Engine): Migration {
  return {
    async up(db) {
      for (const statement of statements(engine)) await sql.raw(statement).execute(db);
    },
  };
}

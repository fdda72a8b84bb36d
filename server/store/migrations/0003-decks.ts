import { type Migration, sql } from 'kysely';
import type { Engine } from '../schema.js';

function statements(engine: Engine): string[] {
  const isSqlite = engine === 'sqlite';
  const code = isSqlite ? 'text' : 'text collate "C"';
  const owner = 'owner_id bigint not null references players (id) on delete cascade';
  const medium = `medium_id ${code} not null references media (id) on delete cascade`;
  return [
    `create table decks (
      id ${code} primary key, ${owner}, digest ${code} not null, title text not null, entries bigint not null,
      bytes bigint not null, created_at bigint not null, deck text not null, unique (owner_id, digest)
    )`,
    `create table media (
      id ${code} primary key, ${owner}, digest ${code} not null, type text not null, bytes bigint not null,
      expires_at bigint, unique (owner_id, digest)
    )`,
    'create index media_by_expiry on media (expires_at) where expires_at is not null',
    `create table media_contents (${medium} primary key, content ${isSqlite ? 'blob' : 'bytea'} not null)`,
    `create table deck_media (
      deck_id ${code} not null references decks (id) on delete cascade, ${medium}, primary key (deck_id, medium_id)
    )`,
    'create index deck_media_by_medium on deck_media (medium_id)',
  ];
}

export function createDecks(engine: Engine): Migration {
  return {
    async up(db) {
      for (const statement of statements(engine)) await sql.raw(statement).execute(db);
    },
  };
}

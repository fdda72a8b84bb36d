import { type Migration, sql } from 'kysely';
import type { Engine } from '../schema.js';

function statements(engine: Engine): string[] {
  const code = engine === 'sqlite' ? 'text' : 'text collate "C"';
  const deck = `deck_id ${code} not null references decks (id) on delete cascade`;
  return [
    'alter table decks add column revision bigint not null default 1',
    'alter table decks add column entry_ids text',
    `create table deck_revisions (
      ${deck}, revision bigint not null, cards_digest ${code} not null, bytes bigint not null,
      replaced_at bigint not null, entry_ids text, deck text not null, primary key (deck_id, revision)
    )`,
    'create index deck_revisions_by_age on deck_revisions (replaced_at)',
    // SQLite cannot change a table's key.
    'create table deck_media_before as select deck_id, medium_id from deck_media',
    'drop table deck_media',
    `create table deck_media (
      ${deck}, revision bigint not null, medium_id ${code} not null references media (id) on delete cascade,
      primary key (deck_id, revision, medium_id)
    )`,
    'insert into deck_media select deck_id, 1, medium_id from deck_media_before',
    'drop table deck_media_before',
    'create index deck_media_by_medium on deck_media (medium_id)',
  ];
}

export function addDeckRevisions(engine: Engine): Migration {
  return {
    async up(db) {
      for (const statement of statements(engine)) await sql.raw(statement).execute(db);
    },
  };
}

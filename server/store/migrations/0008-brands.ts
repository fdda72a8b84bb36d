import { type Migration, sql } from 'kysely';
import type { Engine } from '../schema.js';

function statements(engine: Engine): string[] {
  const code = engine === 'sqlite' ? 'text' : 'text collate "C"';
  return [
    `create table brands (
      id ${code} primary key, owner_id bigint not null references players (id) on delete cascade,
      digest ${code} not null, name text not null, bytes bigint not null, created_at bigint not null,
      outline text not null, file text not null
    )`,
    'create index brands_by_owner on brands (owner_id)',
    ...['decks', 'rooms'].flatMap((table) => [
      `alter table ${table} add column brand_id ${code} references brands (id) on delete set null`,
      `create index ${table}_by_brand on ${table} (brand_id) where brand_id is not null`,
    ]),
  ];
}

export function createBrands(engine: Engine): Migration {
  return {
    async up(db) {
      for (const statement of statements(engine)) await sql.raw(statement).execute(db);
    },
  };
}

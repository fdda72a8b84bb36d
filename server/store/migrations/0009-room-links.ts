import { type Migration, sql } from 'kysely';

export const addRoomLinks: Migration = {
  async up(db) {
    await sql`alter table rooms add column link text`.execute(db);
  },
};

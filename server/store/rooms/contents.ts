// What a room has in the tables that it shares with the arcade.
import { removeBoard } from '../dated-boards.js';
import type { Database } from '../schema.js';

/** What an activity's boards have in their keys, and its games in `entries.room`. The first has the room's code alone. */
export const scopeOf = ({ room, id }: { readonly room: string; readonly id: number }): string =>
  id === 1 ? room : `${room}/${id}`;

export async function memberIdsOf(db: Database, room: string): Promise<number[]> {
  const members = db.selectFrom('members').select('player_id').where('room', '=', room);
  return (await members.execute()).map(({ player_id }) => player_id);
}

export async function removeBoardsLike(db: Database, pattern: string): Promise<void> {
  const boards = db.selectFrom('boards').select('key').where('key', 'like', pattern);
  for (const { key } of await boards.execute()) await removeBoard(db, key);
}

import { randomBytes } from 'node:crypto';
import { Boards } from './boards.js';
import { Decks } from './decks.js';
import { Feedback } from './feedback.js';
import { Games } from './games.js';
import { engineOf, type Location, openDatabase } from './open.js';
import { Players } from './players.js';
import { Sessions } from './sessions.js';
import { Throttles } from './throttles.js';

export interface Store {
  /** Made on the first start, and the same for every server. */
  readonly secret: string;
  readonly players: Players;
  readonly sessions: Sessions;
  readonly games: Games;
  readonly boards: Boards;
  readonly decks: Decks;
  readonly feedback: Feedback;
  readonly throttles: Throttles;
  close(): Promise<void>;
}

export async function openStore(location: Location): Promise<Store> {
  const db = await openDatabase(location);
  const readSecret = async (): Promise<string> =>
    (await db.selectFrom('arcade').select('secret').executeTakeFirstOrThrow()).secret;
  if (!(await readSecret())) {
    await db
      .updateTable('arcade')
      .set({ secret: randomBytes(32).toString('base64url') })
      .where('secret', '=', '')
      .execute();
  }
  return {
    secret: await readSecret(),
    players: new Players(db),
    sessions: new Sessions(db),
    games: new Games(db),
    boards: new Boards(db, engineOf(location)),
    decks: new Decks(db),
    feedback: new Feedback(db),
    throttles: new Throttles(db),
    close: () => db.destroy(),
  };
}

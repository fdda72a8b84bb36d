import { randomBytes } from 'node:crypto';
import { Calendar } from '../calendar.js';
import { Boards } from './boards.js';
import { Brands } from './brands.js';
import { followCalendar } from './dated-boards.js';
import { DeckRevisions } from './deck-revisions.js';
import { Decks } from './decks.js';
import { eraseDeleted, eraseOldPages } from './erase.js';
import { Feedback } from './feedback.js';
import { Games } from './games.js';
import { Invites } from './invites.js';
import { KnownBrowsers } from './known-browsers.js';
import { Cases } from './moderation/cases.js';
import { FormerNames } from './moderation/former-names.js';
import { ModerationLog } from './moderation/log.js';
import { Reports } from './moderation/reports.js';
import { type Location, openDatabase } from './open.js';
import { Players } from './players.js';
import { Activities } from './rooms/activities.js';
import { Markbook } from './rooms/markbook.js';
import { MemberSessions } from './rooms/member-sessions.js';
import { Members } from './rooms/members.js';
import { Racers } from './rooms/racers.js';
import { Races } from './rooms/races.js';
import { RoomGames } from './rooms/room-games.js';
import { Rooms } from './rooms/rooms.js';
import type { Database, ShowProgress } from './schema.js';
import { Sessions } from './sessions.js';
import { Storage } from './storage.js';
import { Throttles } from './throttles.js';

export interface Store {
  /** Made on the first start, and the same for every server. */
  readonly secret: string;
  /** What the days' and weeks' boards follow. */
  readonly calendar: Calendar;
  readonly players: Players;
  readonly sessions: Sessions;
  readonly knownBrowsers: KnownBrowsers;
  readonly invites: Invites;
  readonly games: Games;
  readonly boards: Boards;
  readonly cases: Cases;
  readonly reports: Reports;
  readonly moderationLog: ModerationLog;
  readonly formerNames: FormerNames;
  readonly storage: Storage;
  readonly brands: Brands;
  readonly decks: Decks;
  readonly deckRevisions: DeckRevisions;
  readonly rooms: Rooms;
  readonly activities: Activities;
  readonly members: Members;
  readonly memberSessions: MemberSessions;
  readonly markbook: Markbook;
  readonly races: Races;
  readonly racers: Racers;
  readonly roomGames: RoomGames;
  readonly feedback: Feedback;
  readonly throttles: Throttles;
  /** Removes what the database's own files still hold of deleted rows. */
  eraseDeleted(): Promise<void>;
  /** Throws unless the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** A server gives its own. A command gives none, and so keeps to the servers'. */
  readonly dates?: { readonly timeZone: string; readonly now: number };
  readonly showProgress?: ShowProgress;
}

async function makeSecret(db: Database): Promise<void> {
  const isUnset = db.selectFrom('arcade').select('secret').where('secret', '=', '');
  if (!(await isUnset.executeTakeFirst())) return;
  const secret = randomBytes(32).toString('base64url');
  await db.updateTable('arcade').set({ secret }).where('secret', '=', '').execute();
}

export async function openStore(
  location: Location,
  { dates, showProgress }: StoreOptions = {},
): Promise<Store> {
  const db = await openDatabase(location, {
    showProgress,
    async prepare(patient) {
      await makeSecret(patient);
      await eraseOldPages(patient);
      const progress = showProgress?.('Ranking recent days and weeks');
      if (dates) await followCalendar(patient, new Calendar(dates.timeZone), dates.now, progress);
    },
  });
  const arcade = db.selectFrom('arcade').selectAll();
  const { secret, time_zone } = await arcade.executeTakeFirstOrThrow();
  const calendar = new Calendar(time_zone ?? 'UTC');
  return {
    secret,
    calendar,
    players: new Players(db),
    sessions: new Sessions(db),
    knownBrowsers: new KnownBrowsers(db),
    invites: new Invites(db),
    games: new Games(db, calendar),
    boards: new Boards(db),
    cases: new Cases(db),
    reports: new Reports(db),
    moderationLog: new ModerationLog(db, calendar),
    formerNames: new FormerNames(db),
    storage: new Storage(db),
    brands: new Brands(db),
    decks: new Decks(db),
    deckRevisions: new DeckRevisions(db),
    rooms: new Rooms(db),
    activities: new Activities(db),
    members: new Members(db),
    memberSessions: new MemberSessions(db),
    markbook: new Markbook(db),
    races: new Races(db),
    racers: new Racers(db),
    roomGames: new RoomGames(db),
    feedback: new Feedback(db),
    throttles: new Throttles(db),
    eraseDeleted: () => eraseDeleted(db),
    ping: async () => void (await arcade.execute()),
    close: () => db.destroy(),
  };
}

// What the site's pages ask about rooms. Each rejects with an `ArcadeError`, and none is for the static build.
import { queryOf } from '../../../components/client/request.js';
import type {
  Activity,
  Markbook,
  NewActivity,
  UnknownWords,
} from '../../../components/protocol/activities.js';
import type { Leaderboard, LeaderboardQuery, StoredGame } from '../../../components/protocol/arcade.js';
import type { BrandChoice } from '../../../components/protocol/brands.js';
import type {
  HostedGames,
  HostedMembers,
  Hosting,
  Member,
  MissedEntries,
  NewRoom,
  OwnRooms,
  PassHolder,
  PastRaces,
  Room,
  RoomSettings,
  RoomSummary,
  Roster,
  Standings,
} from '../../../components/protocol/rooms.js';
import { request } from '../arcade/request.js';
import { LANGUAGE } from '../page/say.js';

export const ownRooms = (): Promise<OwnRooms> => request('GET', '/api/rooms');
export const makeRoom = (room: NewRoom): Promise<RoomSummary> => request('POST', '/api/rooms', room);

/** One room. All but `room` are asked as its owner, whose session also opens the board of a locked room. */
export class RoomRoutes {
  private readonly root: string;

  constructor(code: string) {
    this.root = `/api/rooms/${encodeURIComponent(code)}`;
  }

  /** In the page's language and the browser's time zone. */
  csvAddress(name: 'results' | 'markbook' | 'races' | 'words', activity?: number): string {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    return `${this.root}/${name}.csv?${queryOf({ activity, lang: LANGUAGE, timeZone })}`;
  }

  room = (): Promise<Room> => this.read('');
  deck = async (activity: number): Promise<Room['deck']> => (await this.read<Room>('', { activity })).deck;
  leaderboard = (activity: number, query: LeaderboardQuery): Promise<Leaderboard> =>
    this.read('/leaderboard', { ...query, activity });
  /** With so many of the latest members. */
  hosting = (members: number): Promise<Hosting> => this.read('/host', { members: String(members) });
  change = (settings: Partial<RoomSettings> & BrandChoice): Promise<RoomSummary> =>
    this.ask('PATCH', '', settings);
  delete = (): Promise<void> => this.ask('DELETE');
  keep = (): Promise<RoomSummary> => this.ask('POST', '/host/keep');
  endYear = (): Promise<unknown> => this.ask('POST', '/host/end-year');

  addActivity = (activity: NewActivity): Promise<{ id: number }> => this.ask('POST', '/activities', activity);
  changeActivity = (id: number, change: Pick<NewActivity, 'title' | 'dueAt'>): Promise<Activity> =>
    this.ask('PATCH', `/activities/${id}`, change);
  deleteActivity = (id: number): Promise<void> => this.ask('DELETE', `/activities/${id}`);

  markbook = (): Promise<Markbook> => this.read('/markbook');
  words = (activity: number): Promise<UnknownWords> => this.read('/host/words', { activity });
  missed = (activity: number): Promise<MissedEntries> => this.read('/host/missed', { activity });

  members = (): Promise<HostedMembers> => this.read('/host/members');
  addMembers = (names: readonly string[]): Promise<Roster> => this.ask('POST', '/host/members', { names });
  replacePass = (id: number): Promise<PassHolder> => this.ask('POST', `/host/members/${id}/pass`);
  /** For everyone whose name was typed. */
  makeUpNames = (): Promise<unknown> => this.ask('POST', '/host/made-up-names');
  /** With no name, one is made up. */
  rename = (id: number, name?: string): Promise<Member> => this.ask('PATCH', `/host/members/${id}`, { name });
  /** With no ids, it removes all who joined by themselves and have no game. */
  remove = (ids?: readonly number[]): Promise<{ removed: number }> =>
    this.ask('DELETE', '/host/members', ids && { ids });

  games = (activity: number, after?: string): Promise<HostedGames> =>
    this.read('/host/games', { activity, after });
  game = (id: string): Promise<StoredGame> => this.read(`/host/games/${id}`);
  release = (id: number): Promise<void> => this.ask('POST', `/host/games/${id}/release`);
  startAfresh = (activity: number): Promise<void> => this.ask('DELETE', `/host/games?activity=${activity}`);

  standings = (): Promise<Standings> => this.read('/host/race');
  races = (after?: string): Promise<PastRaces> => this.read('/host/races', { after });
  startRace = (activity: number): Promise<unknown> => this.ask('POST', `/host/race?activity=${activity}`);
  finishRace = (): Promise<void> => this.ask('POST', '/host/race/finish');
  dropRace = (): Promise<void> => this.ask('DELETE', '/host/race');

  private read<Reply>(path: string, values: Parameters<typeof queryOf>[0] = {}): Promise<Reply> {
    const query = queryOf(values);
    return this.ask('GET', query ? `${path}?${query}` : path);
  }

  private ask<Reply>(method: string, path = '', body?: object): Promise<Reply> {
    return request(method, this.root + path, body);
  }
}

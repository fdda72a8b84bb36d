// What the site's pages ask about rooms. Each rejects with an `ArcadeError`, and none is for the static build.
import { queryOf } from '../../../components/client/request.js';
import type { Leaderboard, LeaderboardQuery, StoredGame } from '../../../components/protocol/arcade.js';
import type { BrandChoice } from '../../../components/protocol/brands.js';
import type {
  HostedGames,
  Hosting,
  Member,
  MissedEntries,
  NewRoom,
  OwnRooms,
  Room,
  RoomSettings,
  RoomSummary,
  Standings,
} from '../../../components/protocol/rooms.js';
import { request } from '../arcade/request.js';

export const ownRooms = (): Promise<OwnRooms> => request('GET', '/api/rooms');
export const makeRoom = (room: NewRoom): Promise<RoomSummary> => request('POST', '/api/rooms', room);

/** One room. All but `room` are asked as its owner, whose session also opens the board of a locked room. */
export class RoomRoutes {
  private readonly root: string;

  constructor(code: string) {
    this.root = `/api/rooms/${encodeURIComponent(code)}`;
  }

  get csvAddress(): string {
    return `${this.root}/results.csv`;
  }

  room = (): Promise<Room> => this.ask('GET');
  leaderboard = (query: LeaderboardQuery): Promise<Leaderboard> =>
    this.ask('GET', `/leaderboard?${queryOf({ ...query })}`);
  hosting = (): Promise<Hosting> => this.ask('GET', '/host');
  missed = (): Promise<MissedEntries> => this.ask('GET', '/host/missed');
  change = (settings: Partial<RoomSettings> & BrandChoice): Promise<RoomSummary> =>
    this.ask('PATCH', '', settings);
  delete = (): Promise<void> => this.ask('DELETE');

  /** With no name, one is made up. */
  rename = (id: number, name?: string): Promise<Member> => this.ask('PATCH', `/host/members/${id}`, { name });
  /** With no ids, it removes all who have no game. */
  remove = (ids?: readonly number[]): Promise<{ removed: number }> =>
    this.ask('DELETE', '/host/members', ids && { ids });

  games = (after?: string): Promise<HostedGames> => this.ask('GET', `/host/games?${queryOf({ after })}`);
  game = (id: string): Promise<StoredGame> => this.ask('GET', `/host/games/${id}`);
  release = (id: number): Promise<void> => this.ask('POST', `/host/games/${id}/release`);
  startAfresh = (): Promise<void> => this.ask('DELETE', '/host/games');

  standings = (): Promise<Standings> => this.ask('GET', '/host/race');
  startRace = (): Promise<unknown> => this.ask('POST', '/host/race');
  finishRace = (): Promise<void> => this.ask('POST', '/host/race/finish');
  dropRace = (): Promise<void> => this.ask('DELETE', '/host/race');

  private ask<Reply>(method: string, path = '', body?: object): Promise<Reply> {
    return request(method, this.root + path, body);
  }
}

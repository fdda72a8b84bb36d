import type { Activities } from '../protocol/activities.js';
import type { Leaderboard, LeaderboardQuery, Receipt, Submission } from '../protocol/arcade.js';
import type {
  Joined,
  JoinRequest,
  MemberStatus,
  ProgressReport,
  Room,
  RoomRound,
  RoomRoundRequest,
  Standings,
} from '../protocol/rooms.js';
import { type Deck, mapMedia } from '../rules/deck.js';
import type { Backend } from './backend.js';
import { type ArcadeError, createRequest, queryOf, type Request } from './request.js';

/** Where the routes of the room at an address such as `https://…/room/<code>` are. Undefined for any other address. */
export function routesOf(src: string, base?: string): string | undefined {
  try {
    const { protocol, origin, pathname } = new URL(src, base);
    const code = /\/room\/([^/]+)\/?$/.exec(pathname)?.[1];
    return code && /^https?:$/.test(protocol) ? `${origin}/api/rooms/${code}` : undefined;
  } catch {
    return undefined;
  }
}

/** The activity that a room's address names, as in `…/room/<code>?activity=2`. */
export function activityIn(src: string): number | undefined {
  const id = /[?&]activity=([1-9]\d{0,8})(?:[&#]|$)/.exec(src)?.[1];
  return id ? Number(id) : undefined;
}

/** A room's routes for anyone who has its code, and with a token for a member. No cookie is sent or kept. */
export class RoomApi implements Backend {
  private readonly request: Request;

  constructor(
    readonly routes: string,
    private readonly token?: string,
    private readonly activity?: number,
  ) {
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    this.request = createRequest({ root: routes, headers, credentials: 'omit' });
  }

  /** The arcade's. */
  get origin(): string {
    return new URL(this.routes).origin;
  }

  /** The same room, as the member who has this token. */
  as(token: string): RoomApi {
    return new RoomApi(this.routes, token, this.activity);
  }

  /** The same, where `room` and `leaderboard` are of that activity. With none, they are of the latest. */
  of(activity: number | undefined): RoomApi {
    return new RoomApi(this.routes, this.token, activity);
  }

  async room(): Promise<Room> {
    const room = await this.request<Room>('GET', this.activity ? `?activity=${this.activity}` : '');
    return { ...room, deck: room.deck && this.withFullAddresses(room.deck) };
  }

  activities(): Promise<Activities> {
    return this.request('GET', '/activities');
  }

  leaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
    return this.request('GET', `/leaderboard?${queryOf({ ...query, activity: this.activity })}`);
  }

  standings(): Promise<Standings> {
    return this.request('GET', '/race');
  }

  join(request: JoinRequest): Promise<Joined> {
    return this.request('POST', '/members', request);
  }

  /** With a report, it also says how far the member has got in the race, unless the room has closed. */
  status(report?: ProgressReport): Promise<MemberStatus> {
    if (!report) return this.request('GET', '/me');
    return this.request<MemberStatus>('POST', '/progress', report).catch((error: ArcadeError) => {
      if (error.code !== 'room-closed') throw error;
      return this.status();
    });
  }

  async startRound({ activity, race, deckRevision }: RoomRoundRequest): Promise<RoomRound> {
    const round = await this.request<RoomRound>('POST', '/rounds', { activity, race, deckRevision });
    return round.deck ? { ...round, deck: this.withFullAddresses(round.deck) } : round;
  }

  submit({ round, moves }: Submission): Promise<Receipt> {
    return this.request('POST', '/games', { round, moves });
  }

  /** So that a deck's pictures and sounds work from any page. */
  private withFullAddresses(deck: Deck): Deck {
    return mapMedia(deck, (address) => new URL(address, this.routes).href);
  }
}

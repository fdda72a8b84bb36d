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
import { mapMedia } from '../rules/deck.js';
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

/** A room's routes for anyone who has its code, and with a token for a member. No cookie is sent or kept. */
export class RoomApi implements Backend {
  private readonly request: Request;

  constructor(
    readonly routes: string,
    token?: string,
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
    return new RoomApi(this.routes, token);
  }

  /** Its deck's pictures and sounds have addresses that work from any page. */
  async room(): Promise<Room> {
    const room = await this.request<Room>('GET', '');
    const deck = room.deck && mapMedia(room.deck, (address) => new URL(address, this.routes).href);
    return { ...room, deck };
  }

  leaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
    return this.request('GET', `/leaderboard?${queryOf({ ...query })}`);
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

  startRound({ race }: RoomRoundRequest): Promise<RoomRound> {
    return this.request('POST', '/rounds', { race });
  }

  submit({ round, moves }: Submission): Promise<Receipt> {
    return this.request('POST', '/games', { round, moves });
  }
}

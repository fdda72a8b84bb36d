import { mapMedia } from '../../rules/deck.js';
import type { ErrorReply, Leaderboard, Receipt, Submission } from '../../protocol/arcade.js';
import type {
  Joined,
  JoinRequest,
  ProgressReport,
  MemberStatus,
  Room,
  RoomRound,
  Standings,
} from '../../protocol/rooms.js';
import { queryOf } from '../../client/request.js';

const PATIENCE_MS = 15_000;

/** The server's refusal, or with the code `offline`, that it gave no answer. */
export class RoomError extends Error {
  constructor(
    readonly code: string,
    /** Whether the same request may succeed later. */
    readonly isTemporary: boolean,
  ) {
    super(code);
  }
}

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

/** A room's routes for members, and for anyone who has its code. No cookie is sent or kept. */
export class RoomApi {
  constructor(
    readonly routes: string,
    readonly token?: string,
  ) {}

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
    const room = await this.ask<Room>('');
    const deck = room.deck && mapMedia(room.deck, (address) => new URL(address, this.routes).href);
    return { ...room, deck };
  }

  leaderboard(query: { board?: string; limit: number; after?: string }): Promise<Leaderboard> {
    return this.ask(`/leaderboard?${queryOf(query)}`);
  }

  standings(): Promise<Standings> {
    return this.ask('/race');
  }

  join(request: JoinRequest): Promise<Joined> {
    return this.ask('/members', request);
  }

  /** With a report, it also says how far the member has got in the race. */
  pulse(report?: ProgressReport): Promise<MemberStatus> {
    return this.ask(report ? '/progress' : '/me', report);
  }

  round(race?: number): Promise<RoomRound> {
    return this.ask('/rounds', { race });
  }

  submit({ round, moves }: Submission): Promise<Receipt> {
    return this.ask('/games', { round, moves });
  }

  private async ask<Reply>(path: string, body?: object): Promise<Reply> {
    let response: Response;
    let reply: unknown;
    try {
      response = await fetch(this.routes + path, {
        method: body ? 'POST' : 'GET',
        credentials: 'omit',
        headers: {
          ...(this.token && { Authorization: `Bearer ${this.token}` }),
          ...(body && { 'Content-Type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      reply = await response.json();
    } catch {
      throw new RoomError('offline', true);
    }
    if (response.ok) return reply as Reply;
    // An answer with no code is a proxy's, and says nothing of the request.
    const code = (reply as Partial<ErrorReply> | null)?.error?.code;
    throw new RoomError(code ?? 'unavailable', !code || response.status >= 500 || response.status === 429);
  }
}

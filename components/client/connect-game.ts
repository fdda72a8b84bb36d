import type { Cancel } from '../platform/clock.js';
import type { LeaderboardQuery, RoundRequest, Submission } from '../protocol/arcade.js';
import type { Leader } from '../rules/boards.js';
import type { Outcome, Recording } from '../rules/game.js';
import { type Round, ROUND_LIFETIME_MS } from '../rules/round.js';
import type { Backend } from './backend.js';
import type { Outbox } from './outbox.js';
import type { ArcadeError } from './request.js';
import type { WaitingGame } from './waiting-games.js';

/** A round's last hour is kept for finishing its game. */
const CONTINUE_WITHIN_MS = ROUND_LIFETIME_MS - 60 * 60 * 1000;

/** The events of a game element, as far as the client needs them. The kit, which has their classes, is not imported. */
interface GameEvents {
  'pairs-start': {
    readonly detail: RoundRequest & { readonly ranked: boolean };
    respondWith(answer?: Promise<Round | { unranked: string } | undefined>): void;
  };
  'pairs-over': {
    readonly detail: Recording;
    readonly outcome: Outcome;
    readonly round: Round;
    readonly ranked: boolean;
  };
  'pairs-leaderboard': { readonly detail: LeaderboardQuery; respondWith(answer: Promise<Leader[]>): void };
}

export interface ConnectOptions<Game> {
  /** What to put in the outbox for a ranked game: by default its submission, and nothing if this gives nothing. */
  readonly prepare?: (submission: Submission, event: GameEvents['pairs-over']) => Game | undefined;
  /** Why a game that got no round will not count. Given words, the game says them before it starts. */
  readonly whyUnranked?: (error: ArcadeError) => string | undefined;
}

/** A round that has just been dealt, with the time until which it can be continued. */
export const withExpiry = (round: Round, now: number): Round => ({
  expiresAt: now + CONTINUE_WITHIN_MS,
  ...round,
});

/** The head of a board, and the player's own row if that is further down. */
async function readLeaders(
  backend: Pick<Backend, 'leaderboard'>,
  query: LeaderboardQuery,
): Promise<Leader[]> {
  const { rows, me } = await backend.leaderboard(query);
  const all = me && !rows.some(({ rank }) => rank === me.rank) ? [...rows, me] : rows;
  return all.map(({ rank, name, score }) => ({ rank, name, score, isOwn: rank === me?.rank }));
}

/** Gives a game element its rounds and boards from a backend, and puts its ranked games in an outbox. */
export function connectGame<Game extends WaitingGame = WaitingGame>(
  element: EventTarget,
  backend: Pick<Backend, 'startRound' | 'leaderboard'>,
  outbox: Outbox<Game>,
  { prepare = (submission) => submission as Game, whyUnranked }: ConnectOptions<Game> = {},
): Cancel {
  const listening = new AbortController();
  function on<Type extends keyof GameEvents>(type: Type, listener: (event: GameEvents[Type]) => void): void {
    element.addEventListener(type, (event) => listener(event as Event & GameEvents[Type]), {
      signal: listening.signal,
    });
  }

  /** By round, for the games that have ended in this visit. An offer carries its own. */
  const entries = new Map<string, Outcome['entries']>();

  async function startRound(request: RoundRequest): Promise<Round> {
    // Read first, so that a game which arrives meanwhile is either here or in the round's bests.
    const waitingEntries = outbox
      .games()
      .map(({ round, offer }) => offer?.entries ?? entries.get(round) ?? {});
    return withExpiry({ ...(await backend.startRound(request)), waitingEntries }, Date.now());
  }

  on('pairs-start', (event) => {
    const { ranked, ...request } = event.detail;
    const explain = (error: ArcadeError): { unranked: string } | undefined => {
      const unranked = whyUnranked?.(error);
      return unranked ? { unranked } : undefined;
    };
    // An empty answer tells the game that this page has ranks, so that it says why it gets none.
    event.respondWith(ranked ? startRound(request).catch(explain) : undefined);
  });

  on('pairs-over', (event) => {
    const { ranked, round, detail } = event;
    const game = ranked && round.id && prepare({ round: round.id, moves: detail.moves }, event);
    if (!game) return;
    entries.set(game.round, event.outcome.entries);
    outbox.add(game);
  });

  on('pairs-leaderboard', (event) => {
    // The game that has just ended belongs on the board.
    event.respondWith(outbox.settled().then(() => readLeaders(backend, event.detail)));
  });

  return () => listening.abort();
}

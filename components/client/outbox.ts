import type { Cancel } from '../platform/clock.js';
import type { SafeStorage } from '../platform/storage.js';
import type { Receipt } from '../protocol/arcade.js';
import { isRecord } from '../rules/game.js';
import { ROUND_LIFETIME_MS } from '../rules/round.js';
import { browser, type Environment } from './environment.js';
import { Poller } from './poller.js';
import { ArcadeError } from './request.js';
import { type Dated, type WaitingGame, WaitingGames } from './waiting-games.js';

/** What has become of one game. */
export type Delivery<Game extends WaitingGame = WaitingGame> = { readonly game: Game } & (
  | { readonly status: 'sending' }
  | { readonly status: 'waiting'; readonly error: ArcadeError; readonly isStored: boolean }
  | { readonly status: 'delivered'; readonly receipt: Receipt }
  | { readonly status: 'refused'; readonly error: ArcadeError }
);

/** `isLast` is true of the last of the games that were sent together. */
type Listener<Game extends WaitingGame> = (delivery: Delivery<Game>, isLast: boolean) => void;

/** The refusals that are the arcade's last word on a game. It is kept after any other, which may be a proxy's. */
const FINAL = new Set([
  'body-too-large',
  'broken-rules',
  'expired-round',
  'foreign-round',
  'illegal-move',
  'invalid-options',
  'log-too-long',
  'malformed-request',
  'not-a-member',
  'too-much-play-time',
  'unfinished-game',
  'unknown-game',
  'unknown-room',
  'unknown-round',
  'unstorable-text',
]);

/** The refusals that last until somebody logs in or opens the room, so that retrying on a timer is no use. */
const NOT_RETRIED = new Set(['not-registered', 'room-closed', 'wrong-player']);

/** Keeps each finished game, and sends it until its backend has answered. `Game` may have more that `send` needs. */
export class Outbox<Game extends WaitingGame = WaitingGame> {
  private readonly stored: WaitingGames<Game>;
  private readonly poller: Poller;
  /** The games that this page added. It wants their receipts even if another tab sends them first. */
  private readonly added = new Map<string, Dated<Game>>();
  private readonly onlyInMemory = new Set<string>();
  private readonly deliveries = new Map<string, Delivery<Game>>();
  private readonly listeners = new Set<Listener<Game>>();

  constructor(
    storage: SafeStorage,
    private readonly send: (game: Game) => Promise<Receipt>,
    private readonly environment: Environment = browser,
    firstRetryMs?: number,
  ) {
    this.stored = new WaitingGames(storage, () => environment.date());
    this.poller = new Poller(() => this.sendAll(), undefined, environment, firstRetryMs);
  }

  /** Until it is started, it only keeps games. */
  start(): void {
    this.poller.start();
  }

  stop(): void {
    this.poller.stop();
  }

  /** Sends whatever is waiting, without waiting for the next retry. */
  flush(): void {
    this.poller.soon(0);
  }

  /** Keeps a game, and sends it unless it is an offer. False if it will not outlast the page. */
  add(finished: Game): boolean {
    const now = this.environment.date();
    const game = { finishedAt: now, ...finished };
    for (const { round, finishedAt } of this.games())
      if (now - finishedAt >= ROUND_LIFETIME_MS) this.discard(round);
    const isStored = this.stored.put(game);
    if (!isStored) this.onlyInMemory.add(game.round);
    if (game.offer || !this.poller.isStarted) return isStored;
    this.added.set(game.round, game);
    this.report({ game, status: 'sending' });
    this.flush();
    return isStored;
  }

  discard(round: string): void {
    this.stored.remove(round);
    this.added.delete(round);
  }

  /** All that are waiting, offers too, the oldest first. */
  games(): Dated<Game>[] {
    const stored = this.stored.all().filter(({ round }) => !this.added.has(round));
    return [...stored, ...this.added.values()].sort((one, other) => one.finishedAt - other.finishedAt);
  }

  /** False if the browser would not store that round's game, so that it is lost with the page. */
  isStored(round: string): boolean {
    return !this.onlyInMemory.has(round);
  }

  /** Undefined until this page has set about sending the game of that round. */
  deliveryOf(round: string): Delivery<Game> | undefined {
    return this.deliveries.get(round);
  }

  subscribe(listener: Listener<Game>): Cancel {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Resolves once each game that was added has been tried. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if ([...this.deliveries.values()].some(({ status }) => status === 'sending')) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  private report(delivery: Delivery<Game>, isLast = false): void {
    this.deliveries.set(delivery.game.round, delivery);
    for (const listener of [...this.listeners]) listener(delivery, isLast);
  }

  /** Rejects if any game is worth trying again, which the poller then does. */
  private async sendAll(): Promise<undefined> {
    let failure: ArcadeError | undefined;
    const games = this.games().filter(({ offer }) => !offer);
    for (const game of games) {
      const isLast = game === games.at(-1);
      // With no network, each game would only take its turn to time out.
      const answer = failure?.code === 'offline' ? failure : await this.answerTo(game);
      if (answer instanceof ArcadeError && !FINAL.has(answer.code)) {
        this.report({ game, status: 'waiting', error: answer, isStored: this.isStored(game.round) }, isLast);
        if (!NOT_RETRIED.has(answer.code)) failure = answer;
        continue;
      }
      this.discard(game.round);
      if (answer instanceof ArcadeError) this.report({ game, status: 'refused', error: answer }, isLast);
      else this.report({ game, status: 'delivered', receipt: answer }, isLast);
    }
    if (failure) throw failure;
  }

  private async answerTo(game: Game): Promise<Receipt | ArcadeError> {
    try {
      const receipt = await this.send(game);
      if (isRecord(receipt) && typeof receipt.board === 'string') return receipt;
      return new ArcadeError('unavailable', '', true);
    } catch (error) {
      return error instanceof ArcadeError ? error : new ArcadeError('unavailable', String(error), true);
    }
  }
}

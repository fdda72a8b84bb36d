import { isRecord } from '../../rules/game.js';
import type { Receipt, Submission } from '../../protocol/arcade.js';
import { Poller } from '../../client/poller.js';
import { type RoomApi, RoomError } from '../shared/room-api.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';
import type { RoomStorage } from './room-storage.js';

/** It carries its member's token, so that it is theirs whoever has the screen when it goes. */
export interface FinishedGame extends Submission {
  readonly memberId: number;
  readonly token: string;
  readonly finishedAt: number;
}

/** What has become of a finished game. */
export interface Delivery {
  readonly phrase: RoomPhrase;
  readonly receipt?: Receipt;
}

const WAITING = 'waiting:';

const isFinishedGame = (raw: unknown): raw is FinishedGame =>
  isRecord(raw) && typeof raw.token === 'string' && typeof raw.round === 'string' && Array.isArray(raw.moves);

function phraseOf({ held, rank }: Receipt): RoomPhrase {
  if (held) return 'held';
  return rank === null ? 'noEntry' : 'ranked';
}

/** Keeps each finished game until the arcade has answered. The arcade counts a round once, however often it is sent. */
export class Outbox {
  readonly poller = new Poller(() => this.sendAll());

  private outlastsPage = true;

  constructor(
    private readonly api: RoomApi,
    private readonly storage: RoomStorage,
    private readonly tell: (memberId: number, delivery: Delivery) => void,
  ) {}

  /** Each has a key of its own, so that no tab writes over another's. */
  add(seed: string, game: FinishedGame): void {
    this.outlastsPage = this.storage.set(`${WAITING}${game.memberId}:${seed}`, game);
    this.tell(game.memberId, { phrase: 'sending' });
    this.poller.soon();
  }

  /** The oldest first. */
  private waiting(): { name: string; game: FinishedGame }[] {
    return this.storage
      .namesFrom(WAITING)
      .flatMap((name) => {
        const game = this.storage.get(name);
        return isFinishedGame(game) ? [{ name, game }] : [];
      })
      .sort((one, other) => one.game.finishedAt - other.game.finishedAt);
  }

  private async sendAll(): Promise<undefined> {
    try {
      for (const { name, game } of this.waiting()) {
        const delivery = await this.send(game);
        // A room that is closed may be opened again.
        if (delivery.phrase !== 'closed') this.storage.set(name, undefined);
        this.tell(game.memberId, delivery);
      }
    } catch (error) {
      const phrase = this.outlastsPage ? 'waiting' : 'waitingInPage';
      for (const { game } of this.waiting()) this.tell(game.memberId, { phrase });
      throw error;
    }
  }

  private async send(game: FinishedGame): Promise<Delivery> {
    try {
      const receipt = await this.api.as(game.token).submit(game);
      return { phrase: phraseOf(receipt), receipt };
    } catch (error) {
      if (!(error instanceof RoomError) || error.isTemporary) throw error;
      return { phrase: phraseFor(error, 'unverified') };
    }
  }
}

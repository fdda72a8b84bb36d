import { arcade } from '#arcade';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Poller } from '../../../components/client/poller.js';
import type { Period, Receipt } from '../../../components/protocol/arcade.js';

const REFRESH_MS = 30_000;

/** Keeps the ranks in a receipt true for as long as it is on show. Ranks that cannot be confirmed are taken out. */
export class CurrentRanks implements ReactiveController {
  receipt?: Receipt;

  private isJustReceived = false;
  private readonly poller = new Poller(() => this.read());

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** A receipt that `isOld` has no ranks until they have been read again. */
  follow(receipt?: Receipt, { isOld = false } = {}): void {
    this.poller.stop();
    this.receipt = receipt && isOld ? { ...receipt, rank: null, rankToday: undefined } : receipt;
    this.isJustReceived = !isOld;
    // With no server, nobody can overtake the player.
    if (receipt?.rank && arcade.online) this.poller.start();
    this.host.requestUpdate();
  }

  refresh(): void {
    this.poller.soon();
  }

  hostDisconnected(): void {
    this.poller.stop();
  }

  private async read(): Promise<number> {
    const { receipt, isJustReceived } = this;
    this.isJustReceived = false;
    if (!receipt || isJustReceived) return REFRESH_MS;
    const rankOn = (period: Period): Promise<number | undefined> =>
      arcade.leaderboard({ board: receipt.board, period, limit: 1 }).then(
        ({ me }) => me?.rank,
        () => undefined,
      );
    const [rank = null, rankToday] = await Promise.all([rankOn('all'), rankOn('day')]);
    if (receipt === this.receipt) this.receipt = { ...receipt, rank, rankToday };
    this.host.requestUpdate();
    return REFRESH_MS;
  }
}

import { Poller } from '../../../components/client/poller.js';
import type { Leaderboard } from '../../../components/protocol/arcade.js';
import type { Hosting, Room, Standings } from '../../../components/protocol/rooms.js';
import { ArcadeError } from '../../../components/client/request.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import type { RoomRoutes } from '../../scripts/rooms/api.js';
import { say } from './say.js';

const BOARD_ROWS = 50;

export interface RoomState {
  readonly hosting: Hosting;
  readonly board: Leaderboard;
  /** All that the screen shows of the race comes from here, so that two answers cannot disagree. */
  readonly standings: Standings;
}

/** A room as its owner sees it, kept up to date. */
export class LiveRoom {
  private readonly watchers: (() => void)[] = [];
  private readonly pollers: readonly Poller[];
  private isOffline = false;
  /** An answer that was asked for before the latest of the owner's actions may not show it. */
  private actions = 0;

  /** `onLost` hears why the room can no longer be shown. */
  static async open(routes: RoomRoutes, onLost: (message: string) => void): Promise<LiveRoom> {
    const hosting = await routes.hosting();
    const [room, board, standings] = await Promise.all([
      routes.room(),
      routes.leaderboard(BOARD_ROWS),
      routes.standings(),
    ]);
    return new LiveRoom(routes, room, { hosting, board, standings }, onLost);
  }

  /** The settings are those of `state.hosting.room`: `room` is for what never changes. */
  private constructor(
    readonly routes: RoomRoutes,
    readonly room: Room,
    public state: RoomState,
    private readonly onLost: (message: string) => void,
  ) {
    const settled = (error?: unknown): void => this.noteConnection(error);
    this.pollers = [new Poller(() => this.pollRoom(), settled), new Poller(() => this.pollRace(), settled)];
    for (const poller of this.pollers) poller.start();
  }

  /** Calls `draw` now, and whenever what `pick` takes from the state has changed. */
  watch<Picked>(pick: (state: RoomState) => Picked, draw: (picked: Picked) => void): void {
    let drawn: string | undefined;
    const check = (): void => {
      const picked = pick(this.state);
      const json = JSON.stringify([picked]);
      if (json !== drawn) draw(picked);
      drawn = json;
    };
    this.watchers.push(check);
    check();
  }

  /** Resolves once the screen shows what an action of the owner's did. */
  async act<Answer>(action: Promise<Answer>): Promise<Answer> {
    const answer = await action;
    this.actions++;
    // The action is done even if these fail, and the pollers then catch up.
    await Promise.allSettled([this.pollRoom(), this.pollRace()]);
    for (const poller of this.pollers) poller.soon();
    return answer;
  }

  stop(): void {
    for (const poller of this.pollers) poller.stop();
  }

  private async pollRoom(): Promise<number> {
    const { actions, routes } = this;
    const [hosting, board] = await Promise.all([routes.hosting(), routes.leaderboard(BOARD_ROWS)]);
    if (actions === this.actions) this.update({ hosting, board });
    return hosting.pollMs;
  }

  private async pollRace(): Promise<number> {
    const { actions, routes } = this;
    const standings = await routes.standings();
    if (actions === this.actions) this.update({ standings });
    return standings.pollMs;
  }

  private update(news: Partial<RoomState>): void {
    this.state = { ...this.state, ...news };
    for (const check of this.watchers) check();
  }

  private noteConnection(error?: unknown): void {
    if (error instanceof ArcadeError && !error.isTemporary) {
      this.stop();
      return this.onLost(error.message);
    }
    const isOffline = this.pollers.some(({ hasFailed }) => hasFailed);
    if (isOffline === this.isOffline) return;
    this.isOffline = isOffline;
    if (isOffline) showNotice('connection', say('offline'));
    else clearNotice('connection');
  }
}

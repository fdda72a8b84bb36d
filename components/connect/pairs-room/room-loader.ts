import { Poller } from '../../client/poller.js';
import type { ArcadeError } from '../../client/request.js';
import { RoomApi } from '../../client/room-api.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';
import { type RoomListener, RoomSession } from './room-session.js';

/** How often somebody who cannot get in checks whether they now can. */
const SHUT_OUT_MS = 5000;

/** Loads the room at an address, and keeps a session with it for as long as it exists. */
export class RoomLoader {
  session?: RoomSession;
  /** Why there is no session. */
  fault?: RoomPhrase;
  readonly poller: Poller;

  constructor(
    readonly routes: string,
    private readonly listener: Omit<RoomListener, 'reload'>,
  ) {
    this.poller = new Poller(() => this.load(), listener.changed);
  }

  start(): void {
    this.poller.start();
    this.session?.start();
  }

  stop(): void {
    this.poller.stop();
    this.session?.stop();
  }

  endSession(): void {
    this.session?.end();
    this.session = undefined;
  }

  private async load(): Promise<number | undefined> {
    const api = new RoomApi(this.routes);
    try {
      const room = await api.room();
      // A room's deck is withheld while a moderator has it closed.
      if (room.deck && !this.session?.room.deck) this.endSession();
      this.session ??= new RoomSession(api, room, { ...this.listener, reload: () => this.poller.soon() });
      this.session.applySettings(room);
      if (this.poller.isStarted) this.session.start();
      return this.session.isShutOut ? SHUT_OUT_MS : undefined;
    } catch (error) {
      this.fault = phraseFor(error);
      if ((error as ArcadeError).isTemporary) throw error;
      return void this.endSession();
    }
  }
}

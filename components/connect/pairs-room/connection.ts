import type { GameElement } from '../../kit/index.js';
import { Poller } from '../../client/poller.js';
import { RoomApi, RoomError } from '../shared/room-api.js';
import { isBuiltIn, makeBuiltInGame, whyUnsuitable } from './find-game.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';
import { Visit, type VisitListener } from './visit.js';

/** How often somebody who is shut out looks whether they still are. */
const SHUT_OUT_MS = 5000;

/** Finds the room at an address, and a game element to play it with. */
export class Connection {
  /** Undefined until the room is found, and once it is gone. */
  visit?: Visit;
  /** Why there is no visit. */
  fault?: RoomPhrase;
  /** Why there is no game: for a player, and for whoever wrote the page. */
  gameFault?: RoomPhrase;
  problem?: string;
  /** The game, unless the page gave its own. */
  builtIn?: Element;
  readonly poller: Poller;

  private isOpen = false;
  private search?: { readonly visit: Visit; readonly child?: Element };

  constructor(
    readonly routes: string,
    private readonly listener: Omit<VisitListener, 'lookAgain'>,
  ) {
    this.poller = new Poller(() => this.look(), listener.changed);
  }

  start(): void {
    this.isOpen = true;
    this.poller.start();
    this.visit?.start();
  }

  stop(): void {
    this.isOpen = false;
    this.poller.stop();
    this.visit?.stop();
  }

  /** For good. */
  end(): void {
    this.stop();
    this.leave();
  }

  /** Plays with the page's own game element, or else the built-in one. Told the same again, it does nothing. */
  async useGame(child?: Element): Promise<void> {
    const { visit } = this;
    if (!visit || (this.search?.visit === visit && this.search.child === child)) return;
    const search = (this.search = { visit, child });
    visit.useGame(undefined);
    this.builtIn = this.problem = undefined;
    this.gameFault = child || isBuiltIn(visit.room) ? undefined : 'gameElsewhere';
    if (this.gameFault) return;
    const element = await (child
      ? customElements.whenDefined(child.localName).then(() => child)
      : makeBuiltInGame(visit.room).catch(() => undefined));
    if (search !== this.search) return;
    this.problem = element && whyUnsuitable(element, visit.room);
    if (!element) this.gameFault = 'gameFailed';
    else if (!this.problem) visit.useGame(element as GameElement);
    if (!child) this.builtIn = element;
    this.listener.changed();
  }

  private leave(): void {
    this.visit?.stop();
    this.visit?.useGame(undefined);
    this.visit = this.search = this.builtIn = undefined;
  }

  private async look(): Promise<number | undefined> {
    const api = new RoomApi(this.routes);
    try {
      const room = await api.room();
      this.visit ??= new Visit(api, room, { ...this.listener, lookAgain: () => this.poller.soon() });
      this.visit.settings = room;
      if (this.isOpen) this.visit.start();
      return !this.visit.seat && (room.isLocked || room.isClosed) ? SHUT_OUT_MS : undefined;
    } catch (error) {
      this.fault = phraseFor(error);
      if (!(error instanceof RoomError) || error.isTemporary) throw error;
      return void this.leave();
    }
  }
}

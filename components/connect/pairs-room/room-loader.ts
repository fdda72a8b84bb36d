import { Poller } from '../../client/poller.js';
import type { ArcadeError } from '../../client/request.js';
import { RoomApi } from '../../client/room-api.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';
import { type RoomListener, RoomSession } from './room-session.js';

/** How often somebody who cannot get in checks whether they now can. */
const SHUT_OUT_MS = 5000;

/** Loads the room at an address with the activity that is wanted, and keeps a session with it for as long as it exists. */
export class RoomLoader {
  session?: RoomSession;
  /** Why the room, or the activity, has not come. */
  fault?: RoomPhrase;
  readonly poller: Poller;

  /** What was asked of the room before it came. */
  private asked: { activity?: number; pass?: string } = {};

  constructor(
    readonly routes: string,
    private readonly listener: Omit<RoomListener, 'reload'>,
  ) {
    this.poller = new Poller(() => this.load(), listener.changed);
  }

  private get activityId(): number | undefined {
    return this.session ? this.session.activityId : this.asked.activity;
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

  /** Goes to an activity, or with none to the list. */
  open(activity: number | undefined): void {
    if (this.session) this.session.open(activity);
    else this.asked.activity = activity;
  }

  joinWithPass(pass: string): void {
    if (this.session) this.session.joinWithPass(pass);
    else this.asked.pass = pass;
  }

  private async load(): Promise<number | undefined> {
    const api = new RoomApi(this.routes);
    const { activityId } = this;
    try {
      const room = await api.of(activityId).room();
      const listener = { ...this.listener, reload: () => this.poller.soon() };
      this.fault = undefined;
      this.session ??= new RoomSession(api, room, this.asked.activity, listener);
      this.session.applyRoom(room);
      if (this.asked.pass) this.session.joinWithPass(this.asked.pass);
      this.asked = {};
      if (this.poller.isStarted) this.session.start();
      if (this.activityId !== activityId && !this.session.activity) this.poller.soon();
      return this.session.isShutOut ? SHUT_OUT_MS : undefined;
    } catch (error) {
      if ((error as ArcadeError).code === 'unknown-activity') return void this.dropActivity(activityId);
      this.fault = phraseFor(error);
      if ((error as ArcadeError).isTemporary) throw error;
      return void this.endSession();
    }
  }

  private dropActivity(id: number | undefined): void {
    if (id === this.activityId) {
      this.asked.activity = undefined;
      this.session?.onActivityRemoved();
    }
    this.poller.soon();
  }
}

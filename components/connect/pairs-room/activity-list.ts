import { Poller } from '../../client/poller.js';
import type { RoomApi } from '../../client/room-api.js';
import type { Activities } from '../../protocol/activities.js';

export type OwnActivity = Activities['activities'][number];

/** The room's activities, with how one member has got on in each. */
export class ActivityList {
  /** The latest first. Undefined until they have come. */
  all?: readonly OwnActivity[];
  /** The id of the latest that was added while they were here, until they have moved on. */
  addedId?: number;

  private readonly poller: Poller;
  private revision?: string;

  constructor(
    private readonly api: RoomApi,
    private readonly loaded: (all: readonly OwnActivity[]) => void,
    changed: () => void,
  ) {
    this.poller = new Poller(() => this.read(), changed);
  }

  get hasFailed(): boolean {
    return this.poller.hasFailed;
  }

  withId(id: number | undefined): OwnActivity | undefined {
    return this.all?.find((each) => each.id === id);
  }

  start(): void {
    this.poller.start();
  }

  stop(): void {
    this.poller.stop();
  }

  /** Reads them again if the member's status says that they have changed. */
  follow(revision: string): void {
    if (revision === this.revision) return;
    this.revision = revision;
    this.poller.soon(0);
  }

  private async read(): Promise<undefined> {
    if (this.revision === undefined) return;
    const { activities } = await this.api.activities();
    if (!this.poller.isStarted) return;
    if (this.all) this.addedId = activities.find(({ id }) => !this.withId(id))?.id ?? this.addedId;
    this.all = activities;
    this.loaded(activities);
  }
}

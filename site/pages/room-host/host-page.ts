import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Poller } from '../../../components/client/poller.js';
import type { ArcadeError } from '../../../components/client/request.js';
import { WakeLockController } from '../../../components/connect/wake-lock.js';
import type { Activity } from '../../../components/protocol/activities.js';
import { emptyState, errorState, whenLoaded } from '../../scripts/page/loading.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { codeIn } from '../../scripts/rooms/addresses.js';
import { RoomRoutes } from '../../scripts/rooms/api.js';
import './display/room-display.js';
import type { HostedRoom } from './hosted-room.js';
import './manage/room-manager.js';
import type { RoomManager } from './manage/room-manager.js';
import { say } from './say.js';
import { nextSnapshot, type Snapshot } from './snapshot.js';

const CODE = codeIn(location.pathname);

const message = (content: unknown): TemplateResult =>
  html`<section class="box stack message">
    <h1>${say('title')}</h1>
    ${content}
  </section>`;

const link = (route: string, text: string): TemplateResult =>
  html`<a class="button primary" href=${arcade.url(route)}>${text}</a>`;

/** Keeps a room up to date for its owner, and draws the display for the projector with the tabs under it. */
@customElement('host-page')
export class HostPage extends PageElement {
  /** Why the room cannot be shown, where trying again would not help. */
  @state() private refusal = '';
  /** The last one, which stays when a request fails. */
  @state() private snapshot?: Snapshot;
  /** The id of an activity. It is in the address, so that a reload keeps it. */
  @state() private chosen = Number(new URLSearchParams(location.search).get('activity'));
  @query('room-manager') private readonly manager!: RoomManager;
  private isOffline = false;
  /** The owner has changed the room since the last snapshot, so nothing of that is reused. */
  private isOutdated = false;

  private readonly routes = new RoomRoutes(CODE);
  private readonly reading = new Task(this, {
    args: () => [],
    autoRun: Boolean(arcade.player),
    task: () => nextSnapshot(this.routes, this.isOutdated ? undefined : this.snapshot),
    onComplete: (snapshot) => {
      this.snapshot = snapshot;
      this.isOutdated = false;
      this.poller.start();
      this.showConnection(false);
    },
    onError: (error) => this.onError(error as ArcadeError),
  });
  private readonly poller: Poller = new Poller(async () => {
    const { standings, hosting } = await this.read();
    return (standings ?? hosting).pollMs;
  });

  constructor() {
    super();
    new WakeLockController(this, () => !this.refusal && this.snapshot?.hosting.room.isClosed === false);
  }

  private read(): Promise<Snapshot> {
    void this.reading.run();
    return this.reading.taskComplete;
  }

  private onError({ isTemporary, message }: ArcadeError): void {
    if (isTemporary === false) {
      this.refusal = message;
      this.poller.stop();
    }
    this.showConnection(this.poller.isStarted);
  }

  private showConnection(isOffline: boolean): void {
    if (isOffline === this.isOffline) return;
    this.isOffline = isOffline;
    if (isOffline) showNotice('connection', say('offline'));
    else clearNotice('connection');
  }

  private readonly apply = async <Answer>(request: Promise<Answer>): Promise<Answer> => {
    const answer = await request;
    this.isOutdated = true;
    // The change is made even if this fails, and the poller then catches up.
    await Promise.allSettled([this.read()]);
    this.poller.soon();
    return answer;
  };

  private readonly choose = (activity: number): void => {
    this.chosen = activity;
    history.replaceState(history.state, '', `?activity=${activity}${location.hash}`);
  };

  protected override updated(): void {
    const title = this.snapshot?.hosting.room.title;
    const wanted = title && say('pageTitle', { title });
    if (wanted && wanted !== document.title) document.title = wanted;
  }

  protected override render(): unknown {
    if (!arcade.player)
      return message(
        emptyState(
          say('logInAsOwner'),
          link(`/login/?next=/room/${encodeURIComponent(CODE)}/host`, say('logIn')),
        ),
      );
    if (this.refusal) return message(errorState(this.refusal, link('/rooms/', say('allRooms'))));
    if (!this.snapshot) return message(whenLoaded(this.reading, () => nothing));
    const { routes, apply, choose } = this;
    const { hosting, standings, lists } = this.snapshot;
    const { activities } = hosting;
    const activity = (activities.find(({ id }) => id === this.chosen) ?? activities[0]) as Activity;
    const hosted: HostedRoom = { ...hosting, activity, choose, routes, apply };
    // The guard keeps a race's frequent answers from drawing the tabs again.
    return html`<room-display
        class="show-lights"
        .hosted=${hosted}
        .standings=${standings}
        .onShowHeld=${() => this.manager.showTab('games')}
      ></room-display>
      <room-manager
        id="manage"
        class="box stack"
        role="region"
        aria-labelledby="manage-heading"
        tabindex="-1"
        .hosted=${guard([hosting, activity], () => ({ ...hosted, revision: lists.revision }))}
      ></room-manager>`;
  }
}

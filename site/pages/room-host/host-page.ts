import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { LiveBoard } from '../../../components/client/live-board.js';
import type { ArcadeError } from '../../../components/client/request.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { emptyState, errorState, whenLoaded } from '../../scripts/page/loading.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { codeIn } from '../../scripts/rooms/addresses.js';
import { RoomRoutes } from '../../scripts/rooms/api.js';
import './display/room-display.js';
import { type HostedRoom, isRacing } from './hosted-room.js';
import './manage/room-manager.js';
import type { RoomManager } from './manage/room-manager.js';
import { PolledTask } from './polled-task.js';
import { say } from './say.js';

const CODE = codeIn(location.pathname);
const GAMES = listedGames();
const BOARD = { rows: 50, refreshMs: 1000 };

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
  @query('room-manager') private readonly manager!: RoomManager;
  private isOffline = false;

  private readonly routes = new RoomRoutes(CODE);
  private readonly hosting = new PolledTask(this, this.routes.hosting, (error) => this.onPolled(error));
  /** All that the display shows of a race comes from here, so that two answers cannot disagree. */
  private readonly standings = new PolledTask(this, this.routes.standings, (error) => this.onPolled(error));
  private readonly pollers = [this.hosting.poller, this.standings.poller];
  private readonly board = new LiveBoard(this.routes, {
    refreshMs: BOARD.refreshMs,
    changed: () => this.requestUpdate(),
    isResting: () => isRacing(this.standings.value?.race),
  });

  private readonly setup = new Task(this, {
    args: () => [],
    autoRun: Boolean(arcade.player),
    task: async () => {
      // This one goes first, so that a wrong code is tried only once.
      await this.hosting.refresh();
      const [room] = await Promise.all([this.routes.room(), this.standings.refresh()]);
      return room;
    },
    onComplete: () => {
      for (const each of [...this.pollers, this.board]) each.start();
      this.reloadBoard();
    },
    onError: (error) => this.stopIfRefused(error),
  });

  /** A query that names no board gets the room's own. */
  private reloadBoard(): void {
    this.board.open({ board: '', limit: BOARD.rows });
  }

  private stopIfRefused(error: unknown): void {
    const refusal = error as ArcadeError | undefined;
    if (refusal?.isTemporary !== false) return;
    this.refusal = refusal.message;
    for (const each of [...this.pollers, this.board]) each.stop();
  }

  private onPolled(error: unknown): void {
    this.stopIfRefused(error);
    const isOffline = !this.refusal && this.pollers.some(({ hasFailed }) => hasFailed);
    if (isOffline === this.isOffline) return;
    this.isOffline = isOffline;
    if (isOffline) showNotice('connection', say('offline'));
    else clearNotice('connection');
  }

  private readonly apply = async <Answer>(request: Promise<Answer>): Promise<Answer> => {
    const answer = await request;
    this.reloadBoard();
    // The change is made even if these fail, and the pollers then catch up.
    await Promise.allSettled([this.hosting.refresh(), this.standings.refresh()]);
    this.standings.poller.soon();
    return answer;
  };

  protected override updated(): void {
    const title = this.hosting.value?.room.title;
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
    const [setup, hosting, { routes, apply }] = [this.setup.value, this.hosting.value, this];
    if (!setup || !hosting) return message(whenLoaded(this.setup, () => nothing));
    const game = GAMES.find((each) => each.game === setup.game);
    const hosted: HostedRoom = { ...hosting, setup, game, routes, apply };
    // The guard keeps a race's frequent answers from drawing the tabs again.
    return html`<room-display
        class="show-lights"
        .hosted=${hosted}
        .standings=${this.standings.value}
        .board=${this.board.page}
        .onShowHeld=${() => this.manager.showTab('games')}
      ></room-display>
      <room-manager
        id="manage"
        class="box stack"
        role="region"
        aria-labelledby="manage-heading"
        tabindex="-1"
        .hosted=${guard([hosting], () => hosted)}
      ></room-manager>`;
  }
}

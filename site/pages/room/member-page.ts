import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { ArcadeError } from '../../../components/client/request.js';
import { activityIn } from '../../../components/client/room-api.js';
import '../../../components/connect/pairs-room/define.js';
import type { PairsActivityEvent, PairsRoom } from '../../../components/connect/pairs-room/define.js';
import type { GameElement } from '../../../components/kit/index.js';
import { followAddress } from '../../scripts/page/address.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { sayFrom } from '../../scripts/page/say.js';
import { askBeforeLeaving } from '../../scripts/play/leaving.js';
import { codeIn, hostUrl } from '../../scripts/rooms/addresses.js';
import { ownRooms, RoomRoutes } from '../../scripts/rooms/api.js';
import { followPassLinks } from '../../scripts/rooms/pass-link.js';
import english from './phrases.json' with { type: 'json' };

const say = sayFrom('room', english);
const CODE = codeIn(location.pathname);

/** A `<pairs-room>`, which says for itself what goes wrong, with the links that only the arcade can offer. */
@customElement('member-page')
export class MemberPage extends PageElement {
  private readonly room = new Task(this, {
    args: () => [],
    task: new RoomRoutes(CODE).room,
    onComplete: ({ title }) => (document.title = say('pageTitle', { title: title || say('title') })),
  });
  private readonly own = new Task(this, { args: () => [], task: () => arcade.player && ownRooms() });
  private game?: GameElement;

  /** The address names the activity on show, so that Back and a reload find it. */
  @state() private search = location.search;
  @query('pairs-room') private readonly element!: PairsRoom;

  protected override firstUpdated(): void {
    followAddress(() => (this.search = location.search));
    followPassLinks(this.element);
  }

  private onActivity({ detail: { id } }: PairsActivityEvent): void {
    if (id === (activityIn(location.search) ?? null)) return;
    history.pushState(null, '', location.pathname + (id === null ? '' : `?activity=${id}`));
    this.search = location.search;
  }

  /** The room makes its own game element, which is known here only by its events. */
  private guardGame(event: Event): void {
    const game = event.composedPath()[0] as GameElement;
    if (game !== this.game) askBeforeLeaving(game);
    this.game = game;
  }

  protected override render(): TemplateResult {
    const { value: room, error } = this.room;
    const isOwn = room && this.own.value?.rooms.some(({ code }) => code === room.code);
    const isMissing = (error as ArcadeError | undefined)?.isTemporary === false;
    return html`<h1 class="unseen">${room?.title || say('title')}</h1>
      ${isOwn ? html`<a class="button" href=${hostUrl(room.code)}>${say('hostScreen')}</a>` : nothing}
      <pairs-room
        class=${isMissing ? 'missing' : ''}
        ?no-avatars=${'brand' in document.documentElement.dataset}
        src="/room/${encodeURIComponent(CODE)}${this.search}"
        @pairs-activity=${this.onActivity}
        @pairs-state=${this.guardGame}
      ></pairs-room>
      ${isMissing ? html`<a class="button primary" href=${arcade.url('/rooms/')}>${say('anotherCode')}</a>` : nothing}`;
  }
}

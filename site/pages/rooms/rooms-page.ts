import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { MakerPermission, OwnDecks } from '../../../components/protocol/decks.js';
import type { OwnRooms } from '../../../components/protocol/rooms.js';
import { ownDecks } from '../../scripts/decks/stored-decks.js';
import { emptyState, whenLoaded } from '../../scripts/page/loading.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { ownRooms } from '../../scripts/rooms/api.js';
import { welcomeState } from '../../scripts/rooms/parts.js';
import { logInHint, REGISTRATION } from './account-links.js';
import './new-room-form.js';
import { ownRoomList } from './own-rooms.js';
import { firstDraft } from './room-draft.js';
import { say } from './say.js';

function whyNotPermitted(permission: Exclude<MakerPermission, 'allowed'>): unknown {
  switch (permission) {
    case 'not-registered':
      return welcomeState(
        say('notRegistered'),
        html`<a class="button" href=${REGISTRATION}>${say('register')}</a> ${logInHint()}`,
      );
    case 'password-needed':
      return welcomeState(
        say('passwordNeeded'),
        html`<a class="button" href=${REGISTRATION}>${say('addPassword')}</a>`,
      );
    default:
      return emptyState(say(permission === 'banned' ? 'banned' : 'notAllowed'));
  }
}

/** The visitor's own rooms, and the form that makes one or what stands in its way. */
@customElement('rooms-page')
export class RoomsPage extends PageElement {
  /** The last answers. They outlast a reload that fails, and so does a form that is half filled in. */
  @state() private own?: readonly [OwnRooms, OwnDecks | undefined];
  private readonly initial = firstDraft();

  private readonly loading = new Task(this, {
    args: () => [],
    task: () => Promise.all([ownRooms(), arcade.player && ownDecks()]),
    onComplete: (own) => (this.own = own),
  });

  constructor() {
    super();
    // Back from a room, from adding a password, or from the deck maker in another tab.
    document.addEventListener('visibilitychange', () => void (document.hidden || this.loading.run()));
  }

  private maker(): unknown {
    if (!this.own) return whenLoaded(this.loading, () => nothing);
    const [{ standing }, stored] = this.own;
    const needsAccount = standing === 'not-registered' || standing === 'password-needed';
    // Most who come without an account are players, who want only the field for a code.
    if (standing !== 'allowed' && !(needsAccount && this.initial.cards)) return whyNotPermitted(standing);
    return html`<new-room-form
      .decks=${stored?.decks ?? []}
      .initial=${this.initial}
      .needsAccount=${needsAccount}
    ></new-room-form>`;
  }

  protected override render(): TemplateResult {
    return html`${this.own ? ownRoomList(this.own[0], () => this.loading.run()) : nothing}
      <section id="make" class="stack" aria-labelledby="make-heading">
        <h2 id="make-heading">${say('makeHeading')}</h2>
        ${this.maker()}
      </section>`;
  }
}

import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import type { DeckSummary } from '../../../components/protocol/decks.js';
import '../../scripts/brands/brand-picker.js';
import type { BrandPicker } from '../../scripts/brands/brand-picker.js';
import { Action, FieldError, leaveFor } from '../../scripts/page/action.js';
import { PageElement } from '../../scripts/page/page-element.js';
import '../../scripts/rooms/activity-fields.js';
import { type ActivityFields, blameTitle } from '../../scripts/rooms/activity-fields.js';
import { hostUrl } from '../../scripts/rooms/addresses.js';
import { makeRoom } from '../../scripts/rooms/api.js';
import { checkbox } from '../../scripts/rooms/parts.js';
import { sayOfRooms } from '../../scripts/rooms/say.js';
import { logInHint, REGISTRATION } from './account-links.js';
import { keepDraft, type RoomDraft } from './room-draft.js';
import { say } from './say.js';

/** The form that makes a room. Someone who needs an account first fills it in, registers, and finds it as they left it. */
@customElement('new-room-form')
export class NewRoomForm extends PageElement {
  @property({ attribute: false }) decks: readonly DeckSummary[] = [];
  @property({ attribute: false }) initial: RoomDraft = {};
  @property({ attribute: false }) needsAccount = false;
  @query('#title') private readonly titleField!: HTMLInputElement;
  @query('#generatesNames') private readonly namesField!: HTMLInputElement;
  @query('activity-fields') private readonly fields!: ActivityFields;
  @query('brand-picker') private readonly brandPicker?: BrandPicker;

  private readonly making = new Action(this);
  /** The room that was made here has the list now. */
  private isMade = false;

  constructor() {
    super();
    this.addEventListener('input', () => (this.isMade = false));
    addEventListener('pagehide', () => this.isConnected && keepDraft(this.isMade ? undefined : this.draft));
  }

  private get draft(): RoomDraft {
    return { ...this.fields.draft, title: this.titleField.value, generatesNames: this.namesField.checked };
  }

  private readonly make = async (): Promise<unknown> => {
    const { title, generatesNames } = this.draft;
    if (!title?.trim()) throw new FieldError(say('noTitle'), 'title');
    const activity = await this.fields.read();
    if (this.needsAccount) return leaveFor(REGISTRATION);
    const { code } = await makeRoom({
      ...activity,
      title,
      generatesNames,
      brand: this.brandPicker?.value,
    }).catch(blameTitle);
    this.isMade = true;
    return leaveFor(hostUrl(code));
  };

  protected override firstUpdated(): void {
    const { cards, list, title = '', generatesNames = false } = this.initial;
    const sent = this.decks.find(({ id }) => id === cards);
    this.titleField.value = sent?.title ?? title;
    this.namesField.checked = generatesNames;
    if (sent && this.brandPicker) this.brandPicker.value = sent.brandId ?? null;
    if (!cards) return;
    const next = sent ? '#title' : list ? '.primary' : '#list';
    // A new recovery code is shown only once, so the page is not scrolled away from it.
    if (document.querySelector('recovery-code:not([code=""])')) return;
    // Until its `<pairs-field>` has drawn, an input cannot take the focus.
    requestAnimationFrame(() => this.querySelector<HTMLElement>(next)?.focus());
  }

  protected override render(): TemplateResult {
    const accountNote = html`<p>${say('accountNext')}</p>
      ${arcade.player ? nothing : logInHint()}`;
    return html`<form
      id="new-room"
      class="stack"
      novalidate
      @submit=${(event: SubmitEvent) => this.making.submit(event, this.make)}
    >
      <pairs-field>
        <label for="title">${sayOfRooms('titleLabel')}</label>
        <input id="title" name="title" dir="auto" autocomplete="off" placeholder=${say('titleExample')} />
      </pairs-field>
      <activity-fields class="stack" .decks=${this.decks} .initial=${this.initial}></activity-fields>
      ${checkbox('generatesNames', sayOfRooms('generateNames'), sayOfRooms('generateNamesHint'))}
      ${this.needsAccount ? accountNote : html`<brand-picker></brand-picker>`}
      <pairs-field class="form-error"></pairs-field>
      <button class="primary">${say('make')}</button>
    </form>`;
  }
}

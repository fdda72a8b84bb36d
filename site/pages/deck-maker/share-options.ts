import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-field/define.js';
import type { MakerPermission, StoredDeck } from '../../../components/protocol/decks.js';
import { type Deck, mediaOf } from '../../../components/rules/deck.js';
import { LONGEST_TITLE, writeLink } from '../../scripts/decks/link.js';
import { Action, leaveFor } from '../../scripts/page/action.js';
import { copyText } from '../../scripts/page/copy.js';
import { download } from '../../scripts/page/download.js';
import { writeDeckFile } from './deck-file.js';
import { DraftElement } from './draft-element.js';
import { isEmpty } from './draft.js';
import { whyNotPermitted } from './permission.js';
import { say } from './say.js';
import { SnippetDialog, writeSnippet } from './snippet.js';
import { uploadDeck } from './store-deck.js';

/** Some chat and mail programs cut a link that is longer. */
const SAFE_LINK_LENGTH = 2000;

type Option = 'link' | 'store' | 'room' | 'page' | 'file';

/** The last step: the deck as a link, in an account, in a room, in a page or as a file. */
@customElement('share-options')
export class ShareOptions extends DraftElement {
  @property({ attribute: false }) permission!: MakerPermission;
  @property({ attribute: false }) onUpload!: () => Promise<void>;
  /** What the last button did, or why it could not. It shows until the draft changes. */
  @state() private outcome?: { option: Option; text: string; isError?: boolean };
  /** The share of the deck's pictures and sounds that has been uploaded. */
  @state() private progress?: number;
  @query('#title') private readonly titleField!: HTMLElement;
  @query('#link') private readonly shownLink!: HTMLElement;

  private readonly actions: Record<Option, Action> = {
    link: new Action(this),
    store: new Action(this),
    room: new Action(this),
    page: new Action(this),
    file: new Action(this),
  };

  private readonly link = new Task(this, {
    args: () => [this.draft, this.deck] as const,
    task: ([{ stored, title, game }, deck]) =>
      deck && !this.needsStoring ? writeLink({ id: stored?.id, title, game, deck }) : '',
  });

  focusTitle(): void {
    this.titleField.focus();
  }

  private get needsStoring(): boolean {
    return !this.draft.stored && mediaOf(this.made.deck).length > 0;
  }

  private playableDeck(): Deck {
    if (!this.deck) throw new Error(say('nothingYet'));
    return this.deck;
  }

  private async copyLink(): Promise<string> {
    this.playableDeck();
    if (!(await this.link.taskComplete)) return say('noLinkYet');
    await this.updateComplete;
    return say((await copyText(this.shownLink)) ? 'copied' : 'copyYourself');
  }

  private async upload(): Promise<StoredDeck> {
    const [{ draft }, deck] = [this, this.playableDeck()];
    this.progress = undefined;
    try {
      const stored = await uploadDeck(draft, deck, (share) => (this.progress = share));
      if (this.deck === deck && this.draft.title === draft.title) this.change({ stored });
      return stored;
    } finally {
      // A failure can leave media behind, which the list offers to free.
      await this.onUpload();
    }
  }

  private async store(): Promise<string> {
    await this.upload();
    return say('stored');
  }

  /** A room plays a stored deck. So this stores the draft, and takes it to the form that makes a room. */
  private async makeRoom(): Promise<void> {
    const { id } = await this.upload();
    await leaveFor(arcade.url(`/rooms/?deck=${id}&game=${this.draft.game}`));
  }

  private async showSnippet(): Promise<void> {
    const { draft } = this;
    const needsStored = Boolean(draft.stored && mediaOf(draft.stored.deck).length);
    await new SnippetDialog(await writeSnippet(draft, this.playableDeck()), needsStored).show();
  }

  private async download(): Promise<string> {
    if (isEmpty(this.draft)) throw new Error(say('nothingYet'));
    const file = await writeDeckFile(this.draft);
    download(file.name, file);
    return say('downloaded', { name: file.name });
  }

  private button(
    option: Option,
    label: unknown,
    work: () => Promise<string | void>,
    isReady: unknown,
  ): unknown {
    const run = (): unknown =>
      this.actions[option].run(
        async () => {
          this.outcome = undefined;
          const text = await work();
          if (text) this.outcome = { option, text };
        },
        ({ message }) => (this.outcome = { option, text: message, isError: true }),
      );
    return html`<button
      class=${option === 'link' ? 'primary' : nothing}
      aria-disabled=${!isReady}
      @click=${run}
    >
      ${label}
    </button>`;
  }

  private option(option: Option, buttons: unknown, details?: unknown): unknown {
    const outcome = this.outcome?.option === option ? this.outcome : undefined;
    return html`<div class="output">
      <h3>${say(`${option}Heading`)}</h3>
      <p class="hint">${say(`${option}Help`)}</p>
      ${details}
      <p role="status" class=${outcome?.isError ? 'error' : nothing}>${outcome?.text}</p>
      <div class="buttons">${buttons}</div>
    </div>`;
  }

  private linkOption(): unknown {
    const link = this.link.value ?? '';
    // The link is hidden from screen readers, since it runs to hundreds of letters.
    return this.option(
      'link',
      html`${this.button('link', say('copyLink'), () => this.copyLink(), link)}
      ${link ? html`<a id="open-link" href=${link}>${say('openLink')}</a>` : nothing}`,
      html`<p id="link" dir="ltr" translate="no" aria-hidden="true" ?hidden=${!link} .textContent=${link}></p>
        <p class="hint" ?hidden=${link.length <= SAFE_LINK_LENGTH}>${say('longLink')}</p>
        <p ?hidden=${!this.needsStoring}>${say(arcade.online ? 'linkNeedsStoring' : 'linkNeedsServer')}</p>`,
    );
  }

  private accountOption(
    option: 'store' | 'room',
    label: string,
    work: () => Promise<string | void>,
  ): unknown {
    const { permission, progress } = this;
    return this.option(
      option,
      permission === 'allowed'
        ? this.button(option, label, work, this.deck)
        : whyNotPermitted(option, permission),
      this.actions[option].isBusy && this.deck
        ? html`<pairs-progress label=${say('storing')} .value=${progress}></pairs-progress>`
        : nothing,
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('draft')) this.outcome = undefined;
  }

  protected override render(): unknown {
    const download = html`<pairs-icon name="download"></pairs-icon>${say('download')}`;
    return html`<section class="stack wide" aria-labelledby="share-heading">
      <h2 id="share-heading" class="step">${say('shareHeading')}</h2>
      <pairs-field class="title">
        <label for="title">${say('titleLabel')}</label>
        <input
          id="title"
          name="title"
          dir="auto"
          autocomplete="off"
          maxlength=${LONGEST_TITLE}
          .value=${live(this.draft.title)}
          @input=${({ target }: Event) => this.change({ title: (target as HTMLInputElement).value })}
        />
      </pairs-field>
      <div class="outputs">
        ${this.linkOption()} ${arcade.online && this.accountOption('store', say('store'), () => this.store())}
        ${arcade.online && this.accountOption('room', say('makeRoom'), () => this.makeRoom())}
        ${this.option(
          'page',
          this.button('page', say('getSnippet'), () => this.showSnippet(), this.deck),
        )}
        ${this.option(
          'file',
          this.button('file', download, () => this.download(), !isEmpty(this.draft)),
        )}
      </div>
    </section>`;
  }
}

import { arcade } from '#arcade';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-field/define.js';
import type { MakerPermission, StoredDeck } from '../../../components/protocol/decks.js';
import { queryOf } from '../../../components/client/request.js';
import type { Deck } from '../../../components/rules/deck.js';
import '../../scripts/brands/brand-picker.js';
import type { BrandPicker } from '../../scripts/brands/brand-picker.js';
import { LONGEST_TITLE } from '../../scripts/decks/link.js';
import { sharedDeck } from '../../scripts/decks/shared-deck.js';
import { brandDeck } from '../../scripts/decks/stored-decks.js';
import { Action, leaveFor } from '../../scripts/page/action.js';
import { download } from '../../scripts/page/download.js';
import { ShareDialog } from '../../scripts/share/share-dialog.js';
import { say as sayShare } from '../../scripts/share/say.js';
import { writeDeckFile } from './deck-file.js';
import { DraftElement } from './draft-element.js';
import { isEmpty } from './draft.js';
import { playedIn } from './medium.js';
import { whyNotPermitted } from './permission.js';
import { say } from './say.js';
import { uploadDeck } from './store-deck.js';

type Option = 'players' | 'store' | 'room' | 'file';

/** The last step: the deck goes to players, to an account, to a room or into a file. */
@customElement('share-options')
export class ShareOptions extends DraftElement {
  @property({ attribute: false }) permission!: MakerPermission;
  @property({ attribute: false }) onUpload!: () => Promise<void>;
  /** What the last button did, or why it could not. It shows until the draft changes. */
  @state() private outcome?: { option: Option; text: string; isError?: boolean };
  /** The share of the deck's pictures and sounds that has been uploaded. */
  @state() private progress?: number;
  @query('#title') private readonly titleField!: HTMLElement;
  @query('brand-picker') private readonly brandPicker?: BrandPicker;

  private readonly actions: Record<Option, Action> = {
    players: new Action(this),
    store: new Action(this),
    room: new Action(this),
    file: new Action(this),
  };

  focusTitle(): void {
    this.titleField.focus();
  }

  private playableDeck(): Deck {
    if (!this.deck) throw new Error(say('nothingYet'));
    return this.deck;
  }

  private async upload(): Promise<StoredDeck> {
    const [{ draft }, deck] = [this, this.playableDeck()];
    this.progress = undefined;
    try {
      const stored = await uploadDeck(draft, deck, (share) => (this.progress = share));
      if (this.deck === deck && this.draft.title === draft.title) this.change({ stored });
      if (this.brandPicker?.value) await brandDeck(stored.id, this.brandPicker.value);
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
    await leaveFor(
      arcade.url(`/rooms/?${queryOf({ deck: id, game: this.draft.game, ...this.draft.picked })}`),
    );
  }

  private async share(): Promise<void> {
    const [{ stored, title, game, picked, media }, deck] = [this.draft, this.playableDeck()];
    const local = stored ? [] : playedIn(deck, media);
    await new ShareDialog({
      ...(await sharedDeck({ title, deck, ...stored, game, picked })),
      localMedia: new Map(local.map(([, { url, blob }]) => [url, blob])),
      whyNoLink: say(arcade.online ? 'linkNeedsStoring' : 'linkNeedsServer'),
    }).show();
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
      class=${option === 'players' ? 'primary' : nothing}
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
      ${arcade.online && this.permission === 'allowed' ? html`<brand-picker class="title"></brand-picker>` : nothing}
      <div class="outputs">
        ${this.option(
          'players',
          this.button('players', sayShare('share'), () => this.share(), this.deck),
        )}
        ${arcade.online && this.accountOption('store', say('store'), () => this.store())}
        ${arcade.online && this.accountOption('room', say('makeRoom'), () => this.makeRoom())}
        ${this.option(
          'file',
          this.button('file', download, () => this.download(), !isEmpty(this.draft)),
        )}
      </div>
    </section>`;
  }
}

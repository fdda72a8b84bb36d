import { arcade } from '#arcade';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { queryOf } from '../../../components/client/request.js';
import '../../../components/elements/pairs-field/define.js';
import type { DeckSummary, MakerPermission } from '../../../components/protocol/decks.js';
import type { Deck } from '../../../components/rules/deck.js';
import '../../scripts/brands/brand-picker.js';
import type { BrandPicker } from '../../scripts/brands/brand-picker.js';
import { LONGEST_TITLE } from '../../scripts/decks/link.js';
import { titleOf } from '../../scripts/decks/say-shared.js';
import { sharedDeck } from '../../scripts/decks/shared-deck.js';
import { Action, leaveFor } from '../../scripts/page/action.js';
import { download } from '../../scripts/page/download.js';
import { ShareDialog } from '../../scripts/share/share-dialog.js';
import { say as sayShare } from '../../scripts/share/say.js';
import { writeDeckFile } from './deck-file.js';
import { DraftElement } from './draft-element.js';
import { type Draft, isEmpty } from './draft.js';
import { playedIn } from './medium.js';
import { whyNotPermitted } from './permission.js';
import { say } from './say.js';
import { uploadDeck } from './store-deck.js';
import { latestOf, planStore } from './store-plan.js';

type Option = 'players' | 'store' | 'room' | 'file' | 'paper';

/** The last step: the deck goes to players, to an account, to a room, into a file or on to paper. */
@customElement('share-options')
export class ShareOptions extends DraftElement {
  @property({ attribute: false }) permission!: MakerPermission;
  /** The stored deck that the draft is of, as the account's list has it. */
  @property({ attribute: false }) original?: DeckSummary;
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
    paper: new Action(this),
  };

  focusTitle(): void {
    this.titleField.focus();
  }

  private playableDeck(): Deck {
    if (!this.deck) throw new Error(say('nothingYet'));
    return this.deck;
  }

  /** Undefined if a question about it gets no answer. */
  private async upload(isCopy = false): Promise<{ id: string; isCorrection: boolean } | undefined> {
    const [{ draft, made }, deck] = [this, this.playableDeck()];
    this.progress = undefined;
    const plan = await planStore(draft, made, isCopy);
    if (!plan) return undefined;
    const { send, isCorrection } = plan;
    // Until the list of decks has come, the picker does not know the deck's brand, and must not take it away.
    const brand = this.brandPicker?.value ?? (this.original?.brandId ? null : undefined);
    try {
      const stored = await uploadDeck(
        draft,
        deck,
        (sent) => send(sent, brand),
        (share) => (this.progress = share),
      );
      this.noteStored(draft, stored);
      return { id: stored.id, isCorrection };
    } finally {
      // A failure can leave media behind, which the list offers to free.
      await this.onUpload();
    }
  }

  /** The draft may have been edited, or even replaced, while it was being sent. */
  private noteStored(sent: Draft, { id, revision, title }: DeckSummary): void {
    const { draft } = this;
    if (isEmpty(draft) || draft.stored?.id !== sent.stored?.id) return;
    const isEdited = draft.list !== sent.list || draft.media !== sent.media || draft.title !== sent.title;
    this.change(isEdited ? { stored: { id, revision, isEdited } } : { title, stored: { id, revision } });
  }

  private async store(isCopy?: boolean): Promise<string | undefined> {
    const stored = await this.upload(isCopy);
    return stored && say(stored.isCorrection ? 'corrected' : 'stored');
  }

  /** A room plays a stored deck. So this stores the draft, and takes it to the form that makes a room. */
  private async makeRoom(): Promise<void> {
    const { game, picked } = this.draft;
    const stored = await this.upload();
    if (stored) await leaveFor(arcade.url(`/rooms/?${queryOf({ deck: stored.id, game, ...picked })}`));
  }

  private async share(): Promise<void> {
    const [{ title, game, picked, media }, deck] = [this.draft, this.playableDeck()];
    const stored = this.draft.stored?.isEdited ? undefined : await latestOf(this.draft);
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

  private print(): void {
    this.playableDeck();
    print();
  }

  private button(
    option: Option,
    label: unknown,
    work: () => Promise<string | void> | void,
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

  private accountOption(option: 'store' | 'room', buttons: unknown, note?: unknown): unknown {
    const { permission, progress } = this;
    return this.option(option, permission === 'allowed' ? buttons : whyNotPermitted(option, permission), [
      note,
      this.actions[option].isBusy && this.deck
        ? html`<pairs-progress label=${say('storing')} .value=${progress}></pairs-progress>`
        : nothing,
    ]);
  }

  private storeOption(): unknown {
    const { original, deck, draft } = this;
    const store = this.button('store', say('store'), () => this.store(), deck);
    if (!original) return this.accountOption('store', [store]);
    const note = say(draft.stored?.isEdited ? 'willCorrect' : 'storedAs', { title: titleOf(original) });
    return this.accountOption(
      'store',
      [store, this.button('store', say('storeCopy'), () => this.store(true), deck)],
      html`<p id="stored-as">${note}</p>`,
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
      ${arcade.online && this.permission === 'allowed' ? html`<brand-picker class="title" .value=${this.original?.brandId ?? null}></brand-picker>` : nothing}
      <div class="outputs">
        ${this.option(
          'players',
          this.button('players', sayShare('share'), () => this.share(), this.deck),
        )}
        ${arcade.online && this.storeOption()}
        ${
          arcade.online &&
          this.accountOption(
            'room',
            this.button('room', say('makeRoom'), () => this.makeRoom(), this.deck),
          )
        }
        ${this.option(
          'file',
          this.button('file', download, () => this.download(), !isEmpty(this.draft)),
        )}
        ${this.option(
          'paper',
          this.button('paper', say('print'), () => this.print(), this.deck),
        )}
      </div>
    </section>`;
  }
}

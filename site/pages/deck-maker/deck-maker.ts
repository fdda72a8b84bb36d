import { arcade } from '#arcade';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { DeckSummary, OwnDecks } from '../../../components/protocol/decks.js';
import { readLink } from '../../scripts/decks/link.js';
import { type MadeDeck, toDeck } from '../../scripts/decks/list/to-deck.js';
import { titleOf } from '../../scripts/decks/say-shared.js';
import { Action } from '../../scripts/page/action.js';
import { confirmAction } from '../../scripts/page/confirm.js';
import { clearNotice, showNotice, showQuestion } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';
import type { CardTable } from './card-table.js';
import { declineGuestDraft, deleteGuestDraft, DraftStorage, loadGuestDraft } from './draft-storage.js';
import { type Draft, isEmpty, withChanges } from './draft.js';
import { onFilesDropped } from './files.js';
import type { ListSource } from './list-source.js';
import { draftOfDeck, draftOfStored } from './open.js';
import { say } from './say.js';
import type { ShareOptions } from './share-options.js';
import type { StoredDecks } from './stored-decks.js';

/** Holds the draft, saves each change to it, and hands it to the parts of the page. */
@customElement('deck-maker')
export class DeckMaker extends PageElement {
  /** Missing until it has loaded, and nothing is drawn before that. */
  @state() private draft!: Draft;
  @state() private own?: OwnDecks;
  @query('list-source') private readonly source!: ListSource;
  @query('card-table') private readonly table!: CardTable;
  @query('share-options') private readonly shareOptions!: ShareOptions;
  @query('stored-decks') private readonly storedDecks!: StoredDecks;
  private made!: MadeDeck;
  private readonly linking = new Action();
  private readonly opening = new Action();
  private readonly storage = new DraftStorage(this, (draft) => this.show(draft));

  private show(draft: Draft): void {
    this.draft = draft;
    clearNotice('deck');
    // At once, so that a part which makes several changes in a row starts each from the last.
    this.performUpdate();
  }

  private readonly change = (changes: Partial<Draft>, undoMessage?: string): void => {
    const before = this.draft;
    this.show(withChanges(before, changes));
    void this.storage.save(this.draft);
    if (undoMessage) showNotice('deck', undoMessage, { label: say('undo'), run: () => this.change(before) });
  };

  /** Asks, if there is a draft to lose. */
  private async mayReplace(name: string): Promise<boolean> {
    const [heading, warning] = [say('openAsk'), say('openWarning', { name })];
    return isEmpty(this.draft) || confirmAction({ heading, warning, yes: say('openYes'), no: say('openNo') });
  }

  /** Loads a deck in place of the draft. If any of it fails to come, the draft stays, and the notice offers another try. */
  private async load(name: string, read: () => Promise<Draft>, onOpen?: () => void): Promise<void> {
    clearNotice('link');
    await this.opening.run(
      async () => {
        const draft = await read();
        this.change(draft, isEmpty(this.draft) ? undefined : say('replaced', { name }));
        onOpen?.();
      },
      ({ message }) =>
        showNotice('link', message, { label: say('retry'), run: () => this.load(name, read, onOpen) }),
    );
  }

  private readonly edit = async (deck: DeckSummary): Promise<void> => {
    const name = titleOf(deck);
    if (await this.mayReplace(name))
      await this.load(
        name,
        () => draftOfStored(deck.id, this.draft),
        () => this.shareOptions.focusTitle(),
      );
  };

  /** The page that plays a deck can send a copy of it here. */
  private async openLink(): Promise<void> {
    const linked = await readLink(location);
    if (!linked) return;
    const name = titleOf(linked);
    if (await this.mayReplace(name)) await this.load(name, () => draftOfDeck(linked));
    history.replaceState(null, '', location.pathname);
  }

  /** Whoever has logged in may be the guest who made a draft here, or may only share their browser. */
  private async offerGuestDraft(): Promise<void> {
    const draft = await loadGuestDraft();
    if (!draft) return;
    const name = titleOf(draft);
    const take = async (): Promise<void> => {
      if (!(await this.mayReplace(name))) return;
      this.show(draft);
      if (await this.storage.save(draft)) deleteGuestDraft();
    };
    showQuestion(
      'guest-draft',
      say('guestDraft', { name }),
      { label: say('guestDraftYes'), run: take },
      { label: say('guestDraftNo'), run: declineGuestDraft },
    );
  }

  private start(): void {
    const openLink = (): void => void this.linking.runWithNotice('link', () => this.openLink());
    addEventListener('hashchange', openLink);
    openLink();
    if (arcade.player) void this.offerGuestDraft();
    onFilesDropped(this, (files) => this.source.take(files));
    this.source.goToRow = (number) => this.table.goTo(number);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('draft')) return;
    const { list, media } = this.draft;
    const before = changed.get('draft') as Draft | undefined;
    if (!before) this.start();
    if (list !== before?.list || media !== before.media)
      this.made = toDeck(list, (name) => media.get(name)?.url);
  }

  protected override updated(): void {
    const { draft, made, change, storage } = this;
    Object.assign(this.source, { draft, made, change, isSaved: storage.isSaved });
  }

  protected override render(): unknown {
    const { draft, made, change, own } = this;
    if (!draft) return nothing;
    return html`<deck-preview class="contents" .draft=${draft} .made=${made} .change=${change}></deck-preview>
      <card-table class="contents" .draft=${draft} .made=${made} .change=${change}></card-table>
      <share-options
        class="contents"
        .draft=${draft}
        .made=${made}
        .change=${change}
        .permission=${own?.standing ?? (arcade.player ? 'allowed' : 'not-registered')}
        .original=${own?.decks.find(({ id }) => id === draft.stored?.id)}
        .onUpload=${() => this.storedDecks.reload()}
      ></share-options>
      <printed-cards .deck=${made.deck} .heading=${draft.title}></printed-cards>
      ${
        arcade.online
          ? html`<stored-decks
              class="contents"
              .draft=${draft}
              .change=${change}
              .onLoad=${(loaded: OwnDecks) => (this.own = loaded)}
              .onEdit=${this.edit}
            ></stored-decks>`
          : nothing
      }`;
  }
}

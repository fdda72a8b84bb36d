import { arcade } from '#arcade';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { MakerPermission } from '../../../components/protocol/decks.js';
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
import { draftOfDeck } from './open.js';
import { say } from './say.js';
import type { ShareOptions } from './share-options.js';
import type { StoredDecks } from './stored-decks.js';

/** Holds the draft, saves each change to it, and hands it to the parts of the page. */
@customElement('deck-maker')
export class DeckMaker extends PageElement {
  /** Missing until it has loaded, and nothing is drawn before that. */
  @state() private draft!: Draft;
  @state() private permission: MakerPermission = arcade.player ? 'allowed' : 'not-registered';
  @query('list-source') private readonly source!: ListSource;
  @query('card-table') private readonly table!: CardTable;
  @query('share-options') private readonly shareOptions!: ShareOptions;
  @query('stored-decks') private readonly storedDecks!: StoredDecks;
  private made!: MadeDeck;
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

  /** Runs `replace`, after asking if there is a draft to lose. */
  private async askToReplace(name: string, replace: () => unknown): Promise<unknown> {
    const [heading, warning] = [say('openAsk'), say('openWarning', { name })];
    if (isEmpty(this.draft)) return replace();
    return confirmAction({ heading, warning, yes: say('openYes'), no: say('openNo') }, replace);
  }

  /** The page that plays a deck can send it here. */
  private async openLink(): Promise<void> {
    const linked = await readLink(location);
    if (!linked) return;
    const name = titleOf(linked);
    await this.askToReplace(name, async () => {
      const draft = await draftOfDeck(linked);
      this.change(draft, isEmpty(this.draft) ? undefined : say('replaced', { name }));
    });
    history.replaceState(null, '', location.pathname);
  }

  /** Whoever has logged in may be the guest who made a draft here, or may only share their browser. */
  private async offerGuestDraft(): Promise<void> {
    const draft = await loadGuestDraft();
    if (!draft) return;
    const name = titleOf(draft);
    const take = async (): Promise<void> => {
      this.show(draft);
      if (await this.storage.save(draft)) deleteGuestDraft();
    };
    showQuestion(
      'guest-draft',
      say('guestDraft', { name }),
      { label: say('guestDraftYes'), run: () => this.askToReplace(name, take) },
      { label: say('guestDraftNo'), run: declineGuestDraft },
    );
  }

  private start(): void {
    const openLink = (): void => void this.opening.runWithNotice('link', () => this.openLink());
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
    const { draft, made, change } = this;
    if (!draft) return nothing;
    return html`<deck-preview class="contents" .draft=${draft} .made=${made} .change=${change}></deck-preview>
      <card-table class="contents" .draft=${draft} .made=${made} .change=${change}></card-table>
      <share-options
        class="contents"
        .draft=${draft}
        .made=${made}
        .change=${change}
        .permission=${this.permission}
        .onUpload=${() => this.storedDecks.reload()}
      ></share-options>
      ${
        arcade.online
          ? html`<stored-decks
              class="contents"
              .draft=${draft}
              .change=${change}
              .onPermission=${(permission: MakerPermission) => (this.permission = permission)}
              .onOpen=${() => this.shareOptions.focusTitle()}
            ></stored-decks>`
          : nothing
      }`;
  }
}

import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { DeckSummary, OwnDecks } from '../../../components/protocol/decks.js';
import { brandButton } from '../../scripts/brands/brand-dialog.js';
import { confirmDelete } from '../../scripts/decks/confirm-delete.js';
import { linkToStored } from '../../scripts/decks/link.js';
import { sayShared, titleOf } from '../../scripts/decks/say-shared.js';
import { megabytes } from '../../scripts/decks/sizes.js';
import { brandDeck, freeUnusedMedia, ownDecks } from '../../scripts/decks/stored-decks.js';
import { Action } from '../../scripts/page/action.js';
import { whenLoaded } from '../../scripts/page/loading.js';
import { showNotice } from '../../scripts/page/notice.js';
import { DATE_LANGUAGE } from '../../scripts/page/say.js';
import { DraftElement } from './draft-element.js';
import { say } from './say.js';

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });

/** The account's decks, to open or delete, and the space that they take. */
@customElement('stored-decks')
export class StoredDecks extends DraftElement {
  @property({ attribute: false }) onLoad!: (own: OwnDecks) => void;
  @property({ attribute: false }) onEdit!: (deck: DeckSummary) => unknown;
  @query('h2') private readonly heading?: HTMLElement;
  private readonly action = new Action(this);
  private readonly own = new Task(this, {
    args: () => [],
    task: ownDecks,
    onComplete: (own) => this.onLoad(own),
  });

  reload(): Promise<void> {
    return this.own.run();
  }

  private async delete(deck: DeckSummary): Promise<void> {
    if (!(await confirmDelete(deck))) return;
    if (this.draft.stored?.id === deck.id) this.change({ stored: undefined });
    await this.reload();
    this.heading?.focus();
    showNotice('deck', sayShared('deleted'));
  }

  private async free(): Promise<string> {
    await freeUnusedMedia();
    await this.reload();
    this.heading?.focus();
    return say('freed');
  }

  private item(deck: DeckSummary): unknown {
    const { id, entries, createdAt, rooms } = deck;
    const title = titleOf(deck);
    const facts = { count: entries, date: dates.format(createdAt), rooms };
    return html`<li>
      <div>
        <a href=${linkToStored(id)}><bdi>${title}</bdi></a>
        <p class="hint">${say(rooms ? 'deckFactsWithRooms' : 'deckFacts', facts)}</p>
      </div>
      <button aria-label=${say('editNamed', { title })} @click=${() => this.onEdit(deck)}>
        ${say('edit')}
      </button>
      ${brandButton(
        { ...deck, title },
        (brand) => brandDeck(id, brand),
        () => this.reload(),
      )}
      <button class="quiet" title=${say('deleteNamed', { title })} @click=${() => this.delete(deck)}>
        <pairs-icon name="bin"></pairs-icon>
      </button>
    </li>`;
  }

  private content({ decks, usedBytes, unusedBytes, limits }: OwnDecks): unknown {
    const [used, limit] = [megabytes(usedBytes), megabytes(limits.quotaBytes)];
    const free = (): unknown => this.action.runWithNotice('deck', () => this.free());
    return html`<p ?hidden=${decks.length > 0}>${say('noDecks')}</p>
      <ul class="decks" ?hidden=${!decks.length}>
        ${decks.map((deck) => this.item(deck))}
      </ul>
      <div class="quota">
        <pairs-progress label=${say('quotaLabel')} .value=${usedBytes / limits.quotaBytes}></pairs-progress>
        <p class="hint">${say('quota', { used, limit, count: decks.length, most: limits.decks })}</p>
      </div>
      <div class="buttons" ?hidden=${!unusedBytes}>
        <p>${say('unused', { size: megabytes(unusedBytes) })}</p>
        <button @click=${free}>${say('free')}</button>
      </div>`;
  }

  protected override firstUpdated(): void {
    // Back from adding a password, or from another tab's work.
    document.addEventListener('visibilitychange', () => void (document.hidden || this.reload()));
    const show = (): unknown => this.updateComplete.then(() => this.heading?.scrollIntoView());
    if (location.hash === '#shelf') void this.own.taskComplete.then(show, show);
  }

  protected override render(): unknown {
    const own = this.own.value;
    if (!arcade.player || (own && own.standing !== 'allowed' && !own.usedBytes)) return nothing;
    return html`<section id="shelf" class="stack wide" aria-labelledby="shelf-heading">
      <h2 id="shelf-heading" tabindex="-1">${say('storedHeading')}</h2>
      ${whenLoaded(this.own, (value) => this.content(value), { keepLast: true })}
    </section>`;
  }
}

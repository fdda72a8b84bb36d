// The decks of an account: storing one, and listing, opening and deleting them.
import { html, nothing, render } from 'lit';
import type { DeckSummary, OwnDecks } from '../../../components/protocol/decks.js';
import { find, setUnavailable } from '../../scripts/page/dom.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { showNotice } from '../../scripts/page/notice.js';
import { DATE_LANGUAGE } from '../../scripts/page/say.js';
import { askToDelete } from '../../scripts/decks/ask.js';
import { explain } from '../../scripts/decks/explain.js';
import { linkToStored } from '../../scripts/decks/link.js';
import { sayShared } from '../../scripts/decks/say-shared.js';
import { say } from '../../scripts/decks/say.js';
import { megabytes } from '../../scripts/decks/sizes.js';
import { ownDecks, storedDeck } from '../../scripts/decks/stored-decks.js';
import type { Editor } from './editor.js';
import { draftOfDeck } from './open.js';
import { onOutput } from './output.js';
import type { Source } from './source.js';
import { storeDraft } from './store.js';

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

export class Shelf {
  private readonly section = find('#shelf');
  private readonly listing = new LatestRequest();

  constructor(
    private readonly editor: Editor,
    private readonly source: Source,
  ) {
    onOutput(editor, '#store', () => this.store());
    editor.watch(() => setUnavailable(find('#store'), !editor.deck));
    // Back from adding a password, or from another tab's work.
    document.addEventListener('visibilitychange', () => void (document.hidden || this.refresh()));
    void this.refresh().then(() => location.hash === '#shelf' && this.section.scrollIntoView());
  }

  private async store(): Promise<string> {
    await storeDraft(this.editor, find('#storing'));
    await this.refresh();
    return say('stored');
  }

  private async refresh(): Promise<void> {
    try {
      const own = await this.listing.answer(ownDecks());
      if (own) this.draw(own);
    } catch (error) {
      const again = html`<button @click=${() => this.refresh()}>${say('tryAgain')}</button>`;
      render(
        html`<p class="error">${explain(error)}</p>
          <div class="buttons">${again}</div>`,
        find('#shelf-content'),
      );
    }
  }

  private async open({ id }: DeckSummary, name: string): Promise<void> {
    try {
      const draft = await draftOfDeck({ ...(await storedDeck(id)), game: this.editor.draft.game });
      this.source.replace(draft, say('replaced', { name }));
      find('#title').focus();
    } catch (error) {
      showNotice('deck', explain(error));
    }
  }

  private async remove({ id, title }: DeckSummary): Promise<void> {
    if (!(await askToDelete(id, title))) return;
    if (this.editor.draft.stored?.id === id) this.editor.change({ stored: undefined });
    await this.refresh();
    find('h2', this.section).focus();
    showNotice('deck', sayShared('deleted'));
  }

  private item(deck: DeckSummary): unknown {
    const { id, entries, createdAt, rooms } = deck;
    const title = deck.title || sayShared('untitled');
    const facts = { count: entries, date: dates.format(createdAt), rooms };
    return html`<li>
      <div>
        <a href=${linkToStored(id)}><bdi>${title}</bdi></a>
        <p class="hint">${say(rooms ? 'deckFactsWithRooms' : 'deckFacts', facts)}</p>
      </div>
      <button aria-label=${say('editNamed', { title })} @click=${() => this.open(deck, title)}>
        ${say('edit')}
      </button>
      <button class="quiet" title=${say('deleteNamed', { title })} @click=${() => this.remove(deck)}>
        <pairs-icon name="bin"></pairs-icon>
      </button>
    </li>`;
  }

  private draw({ standing, decks, usedBytes, limits }: OwnDecks): void {
    for (const part of document.querySelectorAll<HTMLElement>('[data-standing]'))
      part.hidden = part.dataset.standing !== standing;
    this.section.hidden = standing !== 'allowed' && !decks.length;
    const quota = {
      used: megabytes(usedBytes),
      limit: megabytes(limits.quotaBytes),
      count: decks.length,
      most: limits.decks,
    };
    render(
      html`${decks.length ? nothing : html`<p>${say('noDecks')}</p>`}
        <ul class="decks" ?hidden=${!decks.length}>
          ${decks.map((deck) => this.item(deck))}
        </ul>
        <div class="quota">
          <pairs-progress label=${say('quotaLabel')} .value=${usedBytes / limits.quotaBytes}></pairs-progress>
          <p class="hint">${say('quota', quota)}</p>
        </div>`,
      find('#shelf-content'),
    );
  }
}

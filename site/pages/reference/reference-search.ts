import { arcade } from '#arcade';
import { Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { createRequest } from '../../../components/client/request.js';
import type { SearchEntry } from './page-data.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { indexEntries } from './search-index.js';

const MAX_RESULTS = 10;

const result = ({ url, title, place, text }: SearchEntry): TemplateResult =>
  html`<li>
    <a href=${arcade.url(url)}>
      <strong>${title}</strong> <small>${place}</small> <span>${text.replace(/`|\[|\]\([^)]*\)/g, '')}</span>
    </a>
  </li>`;

function describeCount(count: number, words: string): string {
  if (!count) return `Nothing matches “${words}”.`;
  if (count > MAX_RESULTS) return `The best ${MAX_RESULTS} of ${count} results`;
  return count > 1 ? `${count} results` : '1 result';
}

/** Lists matches as the reader types. Enter follows the best, and the arrows move through them. */
@customElement('reference-search')
export class ReferenceSearch extends PageElement {
  @property({ attribute: 'index-url' }) indexUrl = '';
  @state() private typed = '';
  @state() private isOpen = false;
  @query('input') private readonly input!: HTMLInputElement;

  private readonly index = new Task(this, async () =>
    indexEntries(await createRequest({})<SearchEntry[]>('GET', arcade.url(this.indexUrl))),
  );

  protected override firstUpdated(): void {
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, ({ target }) => (this.isOpen &&= this.contains(target as Node)));
    document.addEventListener('keydown', (event) => {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.input.focus();
      this.input.select();
    });
  }

  /** The index is loaded when it is first needed. If that fails, the next key tries again. */
  private search(): void {
    this.typed = this.input.value;
    this.isOpen = true;
    if (!this.index.value && this.index.status !== TaskStatus.PENDING) void this.index.run();
  }

  private async followBest(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    this.search();
    await Promise.allSettled([this.index.taskComplete]);
    await this.updateComplete;
    this.querySelector('a')?.click();
  }

  /** A link that is removed during its click is not followed. */
  private closeAfterClick(): void {
    setTimeout(() => (this.isOpen = false));
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      this.input.focus();
      this.typed = '';
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [this.input, ...this.querySelectorAll('a')];
    stops.at((stops.findIndex((stop) => stop === event.target) + step) % stops.length)?.focus();
  }

  protected override render(): TemplateResult {
    const words = this.isOpen ? this.typed.trim() : '';
    const found = this.index.value?.(words) ?? [];
    const status = this.index.render({
      pending: () => 'Searching…',
      complete: () => describeCount(found.length, words),
      error: () => 'The search could not be loaded.',
    });
    return html`<form role="search" @submit=${this.followBest} @keydown=${this.onKeyDown}>
      <input
        type="search"
        aria-label="Search the reference"
        aria-keyshortcuts="Control+K Meta+K"
        placeholder="Search"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(this.typed)}
        @focus=${this.search}
        @input=${this.search}
      />
      <div class="dropdown menu ${words ? '' : 'unseen'}">
        <p class="group" role="status">${words && status}</p>
        <ul @click=${this.closeAfterClick}>
          ${found.slice(0, MAX_RESULTS).map(result)}
        </ul>
      </div>
    </form>`;
  }
}

import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { remarkList } from '../../scripts/decks/remark-list.js';
import type { Remark } from '../../scripts/decks/remark.js';
import { say as sayOfList } from '../../scripts/decks/say.js';
import { DraftElement } from './draft-element.js';
import { isEmpty } from './draft.js';
import { say } from './say.js';

/** A screen reader hears the outcome once the typing stops. */
const PAUSE_MS = 800;

/** Says what was read, and what was left out or looks wrong. */
@customElement('list-report')
export class ListReport extends DraftElement {
  @property({ attribute: false }) goToRow?: (number: number) => unknown;
  @state() private announcement = '';
  private timer?: number;

  private get remarks(): Remark[] {
    return [...this.draft.remarks, ...this.made.remarks];
  }

  private get summary(): string {
    if (isEmpty(this.draft)) return '';
    return sayOfList(this.deck ? 'ready' : 'tooFew', { count: this.made.deck.length });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.get('draft')) return;
    const count = this.remarks.length;
    const text = count ? `${this.summary} ${say('remarkCount', { count })}` : this.summary;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.announcement = text), PAUSE_MS);
  }

  protected override render(): unknown {
    const { summary, draft } = this;
    const rowButton = ({ row = 0 }: Remark): unknown =>
      draft.list.rows.some(({ number }) => number === row)
        ? html`<button class="quiet" @click=${() => this.goToRow?.(row)}>${say('goToRow', { row })}</button>`
        : nothing;
    return html`<p class="summary" ?data-ready=${Boolean(this.deck)} ?hidden=${!summary}>${summary}</p>
      ${remarkList(this.remarks, rowButton)}
      <p class="unseen" role="status">${this.announcement}</p>`;
  }
}

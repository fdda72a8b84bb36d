import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type OnAnswer, remarkList, summaryOf } from '../../scripts/decks/remark-list.js';
import { isQuestion, type Remark } from '../../scripts/decks/remark.js';
import { DraftElement } from './draft-element.js';
import { isEmpty } from './draft.js';
import { say } from './say.js';

/** A screen reader hears the outcome once the typing stops. */
const PAUSE_MS = 800;

/** Says what was read, and what was left out or looks wrong. */
@customElement('list-report')
export class ListReport extends DraftElement {
  @property({ attribute: false }) goToRow?: (number: number) => unknown;
  @property({ attribute: false }) onAnswer!: OnAnswer;
  @state() private announcement = '';
  private timer?: number;

  private get remarks(): Remark[] {
    return [...this.draft.remarks, ...this.made.remarks];
  }

  private get summary(): string {
    return isEmpty(this.draft) ? '' : summaryOf(this.made.deck.length, this.remarks);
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
    const isReady = Boolean(this.deck) && !this.remarks.some(isQuestion);
    const rowButton = ({ row = 0 }: Remark): unknown =>
      draft.list.rows.some(({ number }) => number === row)
        ? html`<button class="quiet" @click=${() => this.goToRow?.(row)}>${say('goToRow', { row })}</button>`
        : nothing;
    return html`<p class="summary" tabindex="-1" ?data-ready=${isReady} ?hidden=${!summary}>${summary}</p>
      ${remarkList(this.remarks, this.onAnswer, rowButton)}
      <p class="unseen" role="status">${this.announcement}</p>`;
  }
}

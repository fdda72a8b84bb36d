import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { repeat } from 'lit/directives/repeat.js';
import { PairsEvent } from '../core/event.js';
import { isPageAddress, listProblem } from '../core/input.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { wideStyles } from '../../styles/wide.styles.js';
import type { ScoreCell, ScoreColumn, ScoreRow } from './model.js';
import { scoreTableStyles } from './score-table.styles.js';
import { TABLE_ENGLISH } from './phrases.js';

export type { ScoreCell, ScoreColumn, ScoreRow };

/** A sortable column's header was pressed. The detail has the column's key. */
export class PairsSortEvent extends PairsEvent<{ readonly key: string }> {
  constructor(key: string) {
    super('pairs-sort', { key });
  }
}

const EVERY_DECIMAL = { useGrouping: false, maximumFractionDigits: 20 };

function cellContent(cell: ScoreCell): unknown {
  if (typeof cell !== 'object' || cell === null) return html`<bdi>${cell ?? '–'}</bdi>`;
  const { text, image, href, label, part } = cell;
  const content = html`${image ? html`<img src=${image} alt=${label ?? ''} />` : nothing}
    <bdi part=${part ?? nothing}>${text}</bdi>`;
  return href && isPageAddress(href)
    ? html`<a part="link" href=${href} aria-label=${label ?? nothing}>${content}</a>`
    : content;
}

/**
 * A table of scores with any columns. It shows rows in the order given, and leaves sorting to its page.
 *
 * @tag score-table
 * @slot empty - What to show when there are no rows.
 * @csspart scroller - The box in which a table that is too wide scrolls.
 * @csspart table - The table.
 * @csspart header - Each header cell.
 * @csspart cell - Each other cell.
 * @csspart marked - Each cell of the reader's own row.
 * @csspart link - Each link in a cell.
 * @csspart note - The message while it is loading or empty.
 * @fires {PairsSortEvent} pairs-sort - A sortable column's header was pressed.
 */
export class ScoreTable extends PairsElement {
  static override styles = [PairsElement.styles, wideStyles, scoreTableStyles];

  /** `{key, label, align, rowHeader, sortable, optional}` for each column. By default, the first row's fields. */
  @property({ type: Object }) columns?: readonly ScoreColumn[] | null;

  /** Objects whose fields are text, numbers or `{text, image, href, label, part}`. JSON as an attribute. */
  @property({ type: Object }) rows?: readonly ScoreRow[] | null;

  /** Rows set apart at the foot, such as a total. */
  @property({ type: Object }) footer?: readonly ScoreRow[] | null;

  /** The table's name, for screen readers. */
  @property() label?: string;

  /** The field that tells rows apart, so that the focus stays with its row when rows change. */
  @property({ attribute: 'row-key' }) rowKey = 'name';

  /** The `row-key` value of the row to mark as the reader's own. */
  @property() marked?: string;

  /** The key of the column that the rows are in order of. */
  @property({ attribute: 'sorted-by' }) sortedBy?: string;

  /** Says that rows are on their way. */
  @property({ type: Boolean, reflect: true }) loading = false;

  /** Makes the rows as short as their text. */
  @property({ type: Boolean, reflect: true }) compact = false;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof TABLE_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'score-table': TABLE_ENGLISH });

  protected override problem(): string | undefined {
    return (
      super.problem() ??
      listProblem('columns', this.columns ?? [], ['key', 'label']) ??
      listProblem('rows', this.rows ?? []) ??
      listProblem('footer', this.footer ?? [])
    );
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!(focused instanceof HTMLElement) || this.shadowRoot?.activeElement) return;
    // A row that moves loses the focus. If it has left, the table itself is the nearest place.
    const keeper = focused.isConnected ? focused : this.renderRoot.querySelector<HTMLElement>('.scroller');
    keeper?.focus({ preventScroll: true });
  }

  private classes({ key, align = 'center', optional }: ScoreColumn): string {
    return `${align} ${optional ? 'optional' : ''} ${key === this.sortedBy ? 'sorted' : ''}`;
  }

  private header(column: ScoreColumn): unknown {
    const { key, label, sortable } = column;
    const sort = (): boolean => this.dispatchEvent(new PairsSortEvent(key));
    return html`<th
      part="header"
      scope="col"
      class=${this.classes(column)}
      aria-sort=${key === this.sortedBy ? 'other' : nothing}
    >
      ${sortable ? html`<button title=${this.phrases.say('sortBy', { column: label })} @click=${sort}>${label}</button>` : label}
    </th>`;
  }

  private cell(cell: ScoreCell): unknown {
    if (typeof cell !== 'number') return cellContent(cell);
    return this.phrases.number(cell, Number.isInteger(cell) ? undefined : EVERY_DECIMAL);
  }

  private row(row: ScoreRow, columns: readonly ScoreColumn[]): unknown {
    const id = row[this.rowKey];
    const isMarked = id !== undefined && typeof id !== 'object' && String(id) === this.marked;
    const tag = isMarked ? html`<span class="tag">${this.phrases.say('marked')}</span>` : nothing;
    const part = isMarked ? 'cell marked' : 'cell';
    const cells = columns.map((column) =>
      column.rowHeader
        ? html`<th part=${part} scope="row" class=${this.classes(column)}>
            ${this.cell(row[column.key])} ${tag}
          </th>`
        : html`<td part=${part} class=${this.classes(column)}>${this.cell(row[column.key])}</td>`,
    );
    return html`<tr class=${isMarked ? 'marked' : ''} aria-current=${isMarked ? 'true' : nothing}>
      ${cells}
    </tr>`;
  }

  protected view(): unknown {
    const rows = this.rows ?? [];
    const columns = this.columns ?? Object.keys(rows[0] ?? {}).map((key) => ({ key, label: key }));
    const label = this.label || this.phrases.say('scores');
    const note = this.loading
      ? this.phrases.say('loading')
      : html`<slot name="empty">${this.phrases.say('empty')}</slot>`;
    const seen = new Set<unknown>();
    // Rows that share a key, or have none, go by their place.
    const identify = ({ [this.rowKey]: id }: ScoreRow, index: number): unknown =>
      seen.size < seen.add(id).size ? id : `\0${index}`;
    return html`<div
        class="scroller"
        part="scroller"
        role="group"
        aria-label=${label}
        tabindex=${this.compact ? nothing : 0}
        ?hidden=${!columns.length}
      >
        <table part="table" aria-label=${label} aria-busy=${this.loading}>
          <thead>
            <tr>
              ${columns.map((column) => this.header(column))}
            </tr>
          </thead>
          <tbody>
            ${repeat(rows, identify, (row) => this.row(row, columns))}
          </tbody>
          <tfoot>
            ${this.footer?.map((row) => this.row(row, columns))}
          </tfoot>
        </table>
      </div>
      ${rows.length ? nothing : html`<div class="note" part="note">${note}</div>`}`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-sort': PairsSortEvent;
  }
}

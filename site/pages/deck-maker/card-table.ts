import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { DECK_LIMITS } from '../../../components/rules/deck.js';
import { readCell } from '../../scripts/decks/list/cell.js';
import { hasRoomForCards, withNewColumn, withNewRow, withoutRow } from '../../scripts/decks/list/edits.js';
import { cardRows, type Column, type List, LIST_LIMITS, type Row } from '../../scripts/decks/list/list.js';
import { sayRemark } from '../../scripts/decks/say.js';
import { showNotice } from '../../scripts/page/notice.js';
import { addMedia } from './add-media.js';
import { DraftElement } from './draft-element.js';
import { takeFiles } from './files.js';
import { MEDIA_FILES } from './prepare-media.js';
import { say } from './say.js';
import { tableCell } from './table-cell.js';
import { columnHead } from './table-head.js';
import { tablePager } from './table-pager.js';

const PAGE_SIZE = 10;
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

const searchable = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The list as a table to edit, a page at a time: that keeps it quick, and short enough to get past by keyboard or thumb. */
@customElement('card-table')
export class CardTable extends DraftElement {
  @state() private page = 0;
  @query('.add-row') private readonly addRowButton!: HTMLElement;
  /** The place of the row that the last search found. */
  private found = -1;

  private get list(): List {
    return this.draft.list;
  }

  /** The place of the first row that is not headings. */
  private get top(): number {
    return Number(this.list.hasHeadings);
  }

  /** Shows a row by its number, with the focus in its first empty card, or else its first. */
  goTo(number: number): void {
    const { rows, columns } = this.list;
    const place = rows.findIndex((row) => row.number === number);
    const isGap = (cell: string, column: number): boolean =>
      columns[column]?.use === 'card' && !readCell(cell).text;
    this.focusCell(place, Math.max(0, rows[place]?.cells.findIndex(isGap) ?? 0));
  }

  private focusCell(place: number, column: number): void {
    this.page = Math.floor((place - this.top) / PAGE_SIZE);
    this.performUpdate();
    const input = this.querySelector<HTMLElement>(`[data-place="${place}"][data-column="${column}"]`);
    (input ?? this.addRowButton).focus();
  }

  private onKey(event: KeyboardEvent): void {
    const { place, column } = (event.target as HTMLElement).dataset;
    const step = STEPS[event.key];
    // Those keys also choose among an input method's characters. Safari tells that by the code alone.
    if (!step || !place || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    const next = Number(place) + step;
    if (next >= this.top && next < this.list.rows.length) this.focusCell(next, Number(column));
    else if (event.key === 'Enter') this.addRow();
  }

  private addRow(): void {
    if (cardRows(this.list).length >= DECK_LIMITS.entries)
      return showNotice('deck', sayRemark({ phrase: 'deckFull', values: { limit: DECK_LIMITS.entries } }));
    this.changeCells(withNewRow(this.list));
    this.focusCell(this.list.rows.length - 1, 0);
  }

  private addColumn(use: Column['use']): void {
    this.changeCells(withNewColumn(this.list, use));
    this.focusCell(this.top + this.page * PAGE_SIZE, this.list.columns.length - 1);
  }

  private removeRow({ number }: Row, place: number): void {
    this.changeCells(withoutRow(this.list, place), say('rowRemoved', { row: number }));
    // The button that was pressed now belongs to the next row, unless there is none.
    if (place === this.list.rows.length) this.addRowButton.focus();
  }

  private search(text: string): void {
    const has = (cell: string): boolean => searchable(readCell(cell).text).includes(searchable(text));
    const places = this.list.rows.flatMap(({ cells }, place) =>
      place >= this.top && cells.some(has) ? place : [],
    );
    this.found = places.find((place) => place > this.found) ?? places[0] ?? -1;
    const row = this.list.rows[this.found];
    if (row) this.focusCell(this.found, row.cells.findIndex(has));
    else showNotice('deck', say('notFound', { text }));
  }

  private row(row: Row, place: number): unknown {
    const remarks = this.made.remarks.filter((remark) => remark.row === row.number);
    const faultId = remarks.length ? `fault-${place}` : undefined;
    return html`<li class="row">
      <span class="number" aria-hidden="true">${say('number', { number: row.number })}</span>
      <div class="cells">
        ${row.cells.map((_, column) => tableCell(this, { row, place, column, faultId }))}
      </div>
      <button
        class="quiet"
        title=${say('removeRow', { row: row.number })}
        @click=${() => this.removeRow(row, place)}
      >
        <pairs-icon name="bin"></pairs-icon>
      </button>
      ${faultId ? html`<p id=${faultId} class="fault">${remarks.map(sayRemark).join(' ')}</p>` : nothing}
    </li>`;
  }

  private buttons(): unknown {
    const { columns } = this.list;
    const addColumn = (use: Column['use'], label: string, isAllowed: boolean): unknown =>
      isAllowed && columns.length < LIST_LIMITS.columns
        ? html`<button class="quiet" @click=${() => this.addColumn(use)}>${label}</button>`
        : nothing;
    const hasNotes = columns.some(({ use }) => use === 'note');
    return html`<div class="buttons">
      <button class="add-row" @click=${this.addRow}>
        <pairs-icon name="plus"></pairs-icon>${say('addRow')}
      </button>
      <input
        id="media"
        class="unseen"
        type="file"
        multiple
        accept=${MEDIA_FILES}
        @change=${({ target }: Event) => addMedia(this, takeFiles(target))}
      />
      <label for="media" class="button"><pairs-icon name="picture"></pairs-icon>${say('addManyMedia')}</label>
      ${addColumn('card', say('addCards'), hasRoomForCards(this.list))}
      ${addColumn('note', say('addNotes'), !hasNotes)}
    </div>`;
  }

  protected override willUpdate(): void {
    const lastPage = Math.ceil(cardRows(this.list).length / PAGE_SIZE) - 1;
    this.page = Math.max(0, Math.min(this.page, lastPage));
  }

  protected override render(): unknown {
    const { list, page } = this;
    const rows = cardRows(list);
    const pages = Array.from({ length: Math.ceil(rows.length / PAGE_SIZE) }, (_, index) =>
      rows.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
    );
    const turnTo = (next: number): unknown => (this.page = next);
    return html`<section class="stack wide" aria-labelledby="table-heading">
      <h2 id="table-heading" class="step">${say('tableHeading')}</h2>
      <p class="hint">${say('tableHint')}</p>
      <div id="table" @keydown=${this.onKey}>
        ${pages.length > 1 ? tablePager({ pages, page, turnTo, search: (text) => this.search(text) }) : nothing}
        <div class="row head">
          <div class="cells">${list.columns.map((column, place) => columnHead(this, column, place))}</div>
        </div>
        <ul class="rows" aria-labelledby="table-heading">
          ${pages[page]?.map((row, index) => this.row(row, this.top + page * PAGE_SIZE + index))}
        </ul>
      </div>
      ${this.buttons()}
    </section>`;
  }
}

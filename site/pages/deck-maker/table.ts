// The list as a table to mend, a page at a time: that keeps it quick, and short enough to get past by keyboard or thumb.
import { html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { DECK_LIMITS } from '../../../components/rules/deck.js';
import { find } from '../../scripts/page/dom.js';
import { showNotice } from '../../scripts/page/notice.js';
import { readCell } from '../../scripts/decks/list/cell.js';
import { hasRoomForCards, withNewColumn, withNewRow, withoutRow } from '../../scripts/decks/list/edits.js';
import { cardRows, type Column, type List, LIST_LIMITS, type Row } from '../../scripts/decks/list/list.js';
import { say, sayRemark } from '../../scripts/decks/say.js';
import { addToCell } from './add-media.js';
import { withList } from './draft.js';
import type { Editor } from './editor.js';
import { onFilesChosen } from './files.js';
import { tableCell } from './table-cell.js';
import { columnHead } from './table-head.js';

const PAGE_SIZE = 10;
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export class Table {
  private readonly host = find('#table');
  private readonly picker = find<HTMLInputElement>('#cell-media');
  private page = 0;
  /** The cell that the picker is open for, and the last one that a search found. */
  private choosing = { place: 0, column: 0 };
  private found = -1;

  constructor(private readonly editor: Editor) {
    editor.watch(() => this.draw());
    this.host.addEventListener('keydown', (event) => this.onKey(event));
    onFilesChosen(this.picker, ([file]) =>
      addToCell(editor, file as File, this.choosing.place, this.choosing.column),
    );
    find('#add-row').addEventListener('click', () => this.addRow());
    find('#add-cards').addEventListener('click', () => this.addColumn('card'));
    find('#add-notes').addEventListener('click', () => this.addColumn('note'));
  }

  /** Shows a row by its number, with the focus in its first empty card, or else its first. */
  goTo(number: number): void {
    const { rows, columns } = this.list;
    const place = rows.findIndex((row) => row.number === number);
    const isGap = (cell: string, column: number): boolean =>
      columns[column]?.use === 'card' && !readCell(cell).text;
    this.focus(place, Math.max(0, rows[place]?.cells.findIndex(isGap) ?? 0));
  }

  private get list(): List {
    return this.editor.draft.list;
  }

  /** The place of the first row that is not headings. */
  private get top(): number {
    return Number(this.list.hasHeadings);
  }

  private turnTo(page: number): void {
    this.page = page;
    this.draw();
  }

  private focus(place: number, column: number): void {
    this.turnTo(Math.floor((place - this.top) / PAGE_SIZE));
    const input = this.host.querySelector<HTMLElement>(`[data-place="${place}"][data-column="${column}"]`);
    (input ?? find('#add-row')).focus();
  }

  private onKey(event: KeyboardEvent): void {
    const { place, column } = (event.target as HTMLElement).dataset;
    const step = STEPS[event.key];
    // Those keys also choose among an input method's characters. Safari tells that by the code alone.
    if (!step || !place || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    const next = Number(place) + step;
    if (next >= this.top && next < this.list.rows.length) this.focus(next, Number(column));
    else if (event.key === 'Enter') this.addRow();
  }

  private addRow(): void {
    if (cardRows(this.list).length >= DECK_LIMITS.entries)
      return showNotice('deck', say('deckFull', { limit: DECK_LIMITS.entries }));
    this.editor.changeCells(withNewRow(this.list));
    this.focus(this.list.rows.length - 1, 0);
  }

  private addColumn(use: Column['use']): void {
    this.editor.changeCells(withNewColumn(this.list, use));
    this.focus(this.top + this.page * PAGE_SIZE, this.list.columns.length - 1);
  }

  private removeRow({ number }: Row, place: number): void {
    this.editor.changeWithUndo(
      withList(this.editor.draft, withoutRow(this.list, place)),
      say('rowRemoved', { row: number }),
    );
    // The button that was pressed now belongs to the next row, unless there is none.
    if (place === this.list.rows.length) find('#add-row').focus();
  }

  private search(event: SubmitEvent): void {
    event.preventDefault();
    const text = find<HTMLInputElement>('input', event.target as HTMLElement).value.trim();
    const has = (cell: string): boolean => plain(readCell(cell).text).includes(plain(text));
    const places = this.list.rows.flatMap(({ cells }, place) =>
      place >= this.top && cells.some(has) ? place : [],
    );
    this.found = places.find((place) => place > this.found) ?? places[0] ?? -1;
    const row = this.list.rows[this.found];
    if (row) this.focus(this.found, row.cells.findIndex(has));
    else showNotice('deck', say('notFound', { text }));
  }

  private row(row: Row, place: number): unknown {
    const remarks = this.editor.made.remarks.filter((remark) => remark.row === row.number);
    const faultId = remarks.length ? `fault-${place}` : undefined;
    const cell = (_: string, column: number): unknown =>
      tableCell(this.editor, { row, place, column, faultId }, () => {
        this.choosing = { place, column };
        this.picker.click();
      });
    return html`<li class="row">
      <span class="number" aria-hidden="true">${say('number', { number: row.number })}</span>
      <div class="cells">${row.cells.map(cell)}</div>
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

  private pager(pages: readonly (readonly Row[])[]): unknown {
    const turn = (step: number, icon: 'previous' | 'next'): unknown =>
      html`<button
        title=${say(icon)}
        aria-disabled=${!pages[this.page + step]}
        @click=${() => this.turnTo(this.page + step)}
      >
        <pairs-icon name=${icon}></pairs-icon>
      </button>`;
    const option = (rows: readonly Row[], page: number): unknown =>
      html`<option .selected=${live(page === this.page)}>
        ${say('rowRange', { first: rows[0]?.number ?? 0, last: rows.at(-1)?.number ?? 0 })}
      </option>`;
    const onChoose = ({ target }: Event): void => this.turnTo((target as HTMLSelectElement).selectedIndex);
    return html`<div class="pager">
      <form role="search" @submit=${(event: SubmitEvent) => this.search(event)}>
        <input type="search" required aria-label=${say('findLabel')} placeholder=${say('findLabel')} />
        <button>${say('find')}</button>
      </form>
      <div>
        ${turn(-1, 'previous')}
        <select aria-label=${say('rowsShown')} @change=${onChoose}>
          ${pages.map(option)}
        </select>
        ${turn(1, 'next')}
      </div>
    </div>`;
  }

  private draw(): void {
    const { list, editor } = this;
    const rows = cardRows(list);
    const pages = Array.from({ length: Math.ceil(rows.length / PAGE_SIZE) }, (_, page) =>
      rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    );
    this.page = Math.max(0, Math.min(this.page, pages.length - 1));
    const first = this.top + this.page * PAGE_SIZE;
    render(
      html`${pages.length > 1 ? this.pager(pages) : nothing}
        <div class="row head">
          <div class="cells">${list.columns.map((column, place) => columnHead(editor, column, place))}</div>
        </div>
        <ul class="rows" aria-labelledby="table-heading">
          ${pages[this.page]?.map((row, index) => this.row(row, first + index))}
        </ul>`,
      this.host,
    );
    const isFull = list.columns.length >= LIST_LIMITS.columns;
    find('#add-cards').hidden = isFull || !hasRoomForCards(list);
    find('#add-notes').hidden = isFull || list.columns.some(({ use }) => use === 'note');
  }
}

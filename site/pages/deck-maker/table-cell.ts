import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { DECK_LIMITS } from '../../../components/rules/deck.js';
import { explain } from '../../scripts/decks/explain.js';
import { type Cell, readCell, writeCell } from '../../scripts/decks/list/cell.js';
import { withBlock, withCell } from '../../scripts/decks/list/edits.js';
import { cardRows, type Column, LIST_LIMITS, type Row } from '../../scripts/decks/list/list.js';
import { readCells } from '../../scripts/decks/list/read.js';
import type { Remark } from '../../scripts/decks/remark.js';
import { sayRemark } from '../../scripts/decks/say.js';
import { showNotice } from '../../scripts/page/notice.js';
import { addToCell } from './add-media.js';
import type { DraftElement } from './draft-element.js';
import { takeFiles } from './files.js';
import { MEDIA_FILES } from './prepare-media.js';
import { say } from './say.js';
import { columnName } from './table-head.js';

export interface CellPlace {
  readonly row: Row;
  /** The row's place in the list. */
  readonly place: number;
  readonly column: number;
  /** The id of what is wrong with the row. */
  readonly faultId?: string;
}

const player = new Audio();

function play(url: string): void {
  player.src = url;
  // The next sound interrupts this one, which is no fault.
  player.play().catch(() => undefined);
}

function sample({ draft }: DraftElement, { file, text }: Cell): unknown {
  if (!file) return nothing;
  const url = draft.media.get(file.name)?.url;
  if (!url) return html`<pairs-icon class="sample error" name="warning"></pairs-icon>`;
  if (file.kind === 'image') return html`<img class="sample" src=${url} alt="" />`;
  return html`<button class="sample" aria-label=${say('listen', { text })} @click=${() => play(url)}>
    <pairs-icon name="sound-on"></pairs-icon>
  </button>`;
}

/** Spreads the cells across the table, from the one that has the focus. */
async function pasteCells(editor: DraftElement, text: string, { place, column }: CellPlace): Promise<void> {
  const block = await readCells(text);
  const list = withBlock(editor.draft.list, place, column, block);
  const cuts: Remark[] = [];
  if (place + block.length > list.rows.length)
    cuts.push({ phrase: 'deckFull', values: { limit: DECK_LIMITS.entries } });
  if (block.some(({ length }) => column + length > list.columns.length))
    cuts.push({ phrase: 'columnsCut', values: { limit: LIST_LIMITS.columns } });
  editor.changeCells(list, [say('cellsPasted'), ...cuts.map(sayRemark)].join(' '));
}

/** A cell's text, and for a card its picture or sound. */
export function tableCell(editor: DraftElement, where: CellPlace): unknown {
  const { row, place, column, faultId } = where;
  const { list } = editor.draft;
  const { use, lang } = list.columns[column] as Column;
  const cell = readCell(row.cells[column] ?? '');
  const names = { row: row.number, column: columnName(list, column) };
  const changed = (next: Cell): typeof list => withCell(list, place, column, writeCell(next));

  const onInput = ({ target }: Event): void =>
    editor.changeCells(changed({ ...cell, text: (target as HTMLInputElement).value }));
  const removeFile = (): void => editor.changeCells(changed({ text: cell.text }), say('mediaRemoved', names));
  const chooseFile = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const onChosen = ({ target }: Event): unknown =>
    takeFiles(target).map((file) => addToCell(editor, file, place, column));
  function receive(event: Event, data: DataTransfer | null): void {
    const [file, another] = data?.files ?? [];
    if (use !== 'card' || !file || another) return;
    event.preventDefault();
    void addToCell(editor, file, place, column);
  }
  function onPaste(event: ClipboardEvent): void {
    // A spreadsheet's clipboard has a picture of the cells beside their text.
    const text = event.clipboardData?.getData('text');
    if (!text) return receive(event, event.clipboardData);
    if (!/[\t\n\r]/.test(text.trimEnd())) return;
    event.preventDefault();
    pasteCells(editor, text, where).catch((error) => showNotice('deck', explain(error)));
  }

  return html`<div
    class="cell"
    data-use=${use}
    @drop=${(event: DragEvent) => receive(event, event.dataTransfer)}
  >
    ${sample(editor, cell)}
    <input
      data-place=${place}
      data-column=${column}
      dir="auto"
      lang=${(use === 'card' && lang) || nothing}
      autocomplete="off"
      autocapitalize="off"
      enterkeyhint="next"
      placeholder=${cell.file ? say('describe') : use === 'note' && row === cardRows(list)[0] ? say('notePlaceholder') : nothing}
      aria-label=${say(cell.file ? 'descriptionIn' : 'cell', names)}
      aria-describedby=${faultId ?? nothing}
      .value=${live(cell.text)}
      @input=${onInput}
      @paste=${onPaste}
    />
    <button
      class="quiet"
      title=${say(cell.file ? 'removeMedia' : 'addMedia', names)}
      ?hidden=${use !== 'card'}
      @click=${cell.file ? removeFile : chooseFile}
    >
      <pairs-icon name=${cell.file ? 'close' : 'picture'}></pairs-icon>
    </button>
    <input type="file" hidden accept=${MEDIA_FILES} @change=${onChosen} />
  </div>`;
}

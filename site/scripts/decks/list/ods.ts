// An ODS file holds each cell's text as it is shown, so an XML parser is enough. `hucre` reads the values instead,
// does not say what is hidden, and skips rows that are grouped or repeated on each page.
import { Parser } from 'htmlparser2';
import { LIST_LIMITS } from './list.js';
import { type Sheet, TooLarge, type Workbook } from './sheet.js';
import { shifted } from './shifted.js';

type Attributes = Readonly<Record<string, string | undefined>>;

const CELLS = new Set(['table:table-cell', 'table:covered-table-cell']);
const SPACES = new Set(['text:p', 'text:s', 'text:tab', 'text:line-break']);
/** Text that is inside a cell's element, and is not the cell's: a comment, a drawing, or what a merged cell covers. */
const UNSEEN = /^(office:annotation|draw:.*|text:ruby-text|table:covered-table-cell)$/;

const isHidden = (attributes: Attributes): boolean =>
  (attributes['table:visibility'] ?? 'visible') !== 'visible';

/** Adds an item as often as its element says, up to a length. An empty one is often repeated to the sheet's edge. */
function repeat<T>(items: T[], item: T, times: string | undefined, most: number): void {
  for (let left = Number(times ?? 1); left > 0 && items.length < most; left--) items.push(item);
}

/** Raised and lowered text, and hidden sheets, are told by their styles. */
class OdsReader {
  readonly sheets: Sheet[] = [];
  hasHidden = false;
  private readonly styles = new Map<string | undefined, string>();
  /** The attributes of the latest element of each name. */
  private readonly latest = new Map<string, Attributes>();
  private sheet: Sheet = { name: '', records: [], dated: [] };
  private hiddenColumns: boolean[] = [];
  private cells: string[] = [];
  private text = '';
  private unseenDepth = 0;
  private characters = 0;

  onopentag(name: string, attributes: Attributes): void {
    this.latest.set(name, attributes);
    const style = attributes['style:text-position'] ?? attributes['table:display'];
    if (style) this.styles.set(this.latest.get('style:style')?.['style:name'], style);
    if (UNSEEN.test(name)) this.unseenDepth++;
    if (SPACES.has(name) && this.text) this.ontext(' ');
    if (CELLS.has(name)) this.text = '';
    if (name === 'table:table-row') this.cells = [];
    if (name === 'table:table') this.startSheet(attributes);
    if (name === 'table:table-column')
      repeat(
        this.hiddenColumns,
        isHidden(attributes),
        attributes['table:number-columns-repeated'],
        LIST_LIMITS.sheetColumns,
      );
  }

  ontext(text: string): void {
    const position = this.styles.get(this.latest.get('text:span')?.['text:style-name']) ?? '';
    if (!this.unseenDepth)
      this.text += shifted(text, position.replace(/^-.*/, 'sub').replace(/^[1-9].*/, 'sup'));
  }

  onclosetag(name: string): void {
    const attributes = this.latest.get(name) ?? {};
    this.latest.delete(name);
    if (UNSEEN.test(name)) this.unseenDepth--;
    if (CELLS.has(name)) this.endCell(attributes);
    if (name === 'table:table-row') this.endRow(attributes);
  }

  private startSheet(attributes: Attributes): void {
    this.sheet = { name: attributes['table:name'] ?? '', records: [], dated: [] };
    this.hiddenColumns = [];
    if (this.styles.get(attributes['table:style-name']) === 'false') this.hasHidden = true;
    else if (this.sheets.length < LIST_LIMITS.sheets) this.sheets.push(this.sheet);
  }

  private endCell(attributes: Attributes): void {
    const { dated, records } = this.sheet;
    const isShown =
      !this.hiddenColumns[this.cells.length] && !isHidden(this.latest.get('table:table-row') ?? {});
    const isDate = /^(date|time)$/.test(attributes['office:value-type'] ?? '');
    if (isDate && isShown && dated.at(-1) !== records.length + 1) dated.push(records.length + 1);
    repeat(
      this.cells,
      this.text.trim(),
      attributes['table:number-columns-repeated'],
      LIST_LIMITS.sheetColumns,
    );
  }

  private endRow(attributes: Attributes): void {
    const { records } = this.sheet;
    const shown = this.cells.map((cell, column) =>
      isHidden(attributes) || this.hiddenColumns[column] ? '' : cell,
    );
    this.hasHidden ||= shown.some((cell, column) => cell !== this.cells[column]);
    const before = records.length;
    repeat(records, shown, attributes['table:number-rows-repeated'], LIST_LIMITS.lines + 1);
    // Repeats cost the file nothing, so its size does not limit them.
    this.characters += (records.length - before) * (shown.join('').length + 1);
    if (this.characters > LIST_LIMITS.unpackedBytes) throw new TooLarge();
  }
}

export function readOds(xml: string): Workbook {
  const reader = new OdsReader();
  new Parser(reader, { xmlMode: true }).end(xml);
  return reader;
}

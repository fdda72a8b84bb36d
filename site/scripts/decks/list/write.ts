import { isBlank } from './edits.js';
import type { List } from './list.js';
import { type Separator, SEPARATORS } from './separators.js';

/** A list as text that reads as the same list. */
export function writeList({ rows }: List, separator: Separator = 'tab'): string {
  const forms = SEPARATORS[separator];
  // A dash at the end of a cell would join the space beside it.
  const padded = (cell: string): string => (separator === 'dash' ? ` ${cell} ` : cell);
  const write = (cell: string): string =>
    ['"', ...forms].some((mark) => padded(cell).includes(mark)) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const written = rows.slice(0, rows.findLastIndex((row) => !isBlank(row)) + 1);
  return written.map(({ cells }) => cells.map(write).join(forms[0])).join('\n');
}

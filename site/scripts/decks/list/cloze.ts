// Anki's gaps: `{{c1::answer::hint}}`.
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::([^{}]*))?\}\}/g;

export const hasCloze = (cell: string): boolean => cell.search(CLOZE) >= 0;

/** A text with gaps becomes two cells: the text, and what fills its gaps. */
export function withClozeOpened(cells: readonly string[]): readonly string[] {
  const place = cells.findIndex(hasCloze);
  const cell = cells[place];
  if (!cell) return cells;
  const question = cell.replace(CLOZE, (_gap, _answer, hint?: string) => (hint ? `… (${hint})` : '…'));
  const answers = Array.from(cell.matchAll(CLOZE), ([, answer]) => answer).join(', ');
  return [...cells.slice(0, place), question, answers, ...cells.slice(place + 1)];
}

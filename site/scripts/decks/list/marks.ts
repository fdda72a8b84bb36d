// What a word processor, a chat or Markdown puts round a list, and a reader does not take for part of a card.
import { quoted, type Remark } from '../remark.js';
import { shareOf } from './list.js';

export interface Unmarked {
  /** It has as many lines as before. */
  readonly text: string;
  readonly remarks: readonly Remark[];
  readonly title?: string;
  /** Whether the numbers stand in a column of their own, as in a list of ordinals. */
  readonly mayBeCards?: boolean;
}

const RULE =
  /^(?=.*(?:---|===|-\s*\|\s*:?-|[─═]{3}))[\s|:+=\u2500-\u257f-]+$|^(?:```|~~~)\w*\s*$|^(?:\*{3,}|_{3,}|[{}])\s*$/;
const HEADING = /^#{1,6} +([^\s|,;:=–—-][^\t]*?)[\s#]*$|^\*\*([^*\t|]+)\*\*:?\s*$/;
const BULLET = String.raw`[-*+–—>](?: \[[ xX]\])?\s|[•◦▪▫‣⁃●○■□☐✓✔·・➢\uf0a7\uf0b7]`;
const NUMBER = String.raw`\(?\p{Nd}{1,4}(?:[.)](?!\p{Nd})|[）．、])|[①-⑳]|\(?[a-z][.)]\s`;
const LABEL = String.raw`(?:Q|A|Question|Answer|Front|Back|Term|Definition) ?\d*:\s`;
/** One that a separator follows is a card. */
const MARKER = new RegExp(
  String.raw`^(\s*"?)(?:${BULLET}|${NUMBER}|${LABEL})\s*(?![\s,;|=:"]|[-–—] |$)`,
  'u',
);
const BARE_NUMBER = /^(\s*)\d{1,4} +(?=[\p{L}¿¡]\S*\s+\S)/u;
const EMPHASIS =
  /(?<![\p{L}\p{N}*_`])(\*{1,3}|_{1,2}|`)([^\s*_`](?:[^*_`\t]{0,300}[^\s*_`])?)\1(?![\p{L}\p{N}*_`])/gu;
const LINK = /(?<!!)\[([^[\]]+)\]\((?:https?:|[/#.])[^\s()]*\)/g;
const ROW_END = /[,;] ?$/;
const CELL_OF_LINES = /(?:^|[\t,;])"[^"\n]*\n[^"]*"(?:$|[\t,;])/m;

/** Empties the lines that only draw a rule or a fence. `ruledRow` is the row of a Markdown table's headings. */
export function withoutRules(text: string): { text: string; ruledRow?: number } {
  const lines = text.split('\n');
  const isRule = lines.map((line) => line.length < 1000 && RULE.test(line));
  const ruledRow = lines.findIndex(
    (line, place) => isRule[place] && /[|+]/.test(line) && lines[place - 1]?.includes('|'),
  );
  return {
    text: lines.map((line, place) => (isRule[place] ? '' : line)).join('\n'),
    ruledRow: ruledRow > 0 ? ruledRow : undefined,
  };
}

/** The share of the numbered lines that carry on from the one before, or start again. Other numbers may be dates or quantities. */
function shareInOrder(lines: readonly string[]): number {
  const numbers = lines.map((line) => parseInt(line)).filter((number) => number >= 0);
  if (numbers.length < 2) return 1;
  return shareOf(numbers.slice(1), (number, index) => number === 1 || number - 1 === numbers[index]);
}

/** What starts most of the lines, if anything does. */
function markerOf(lines: readonly string[]): RegExp | undefined {
  if (lines.length > 2 && shareOf(lines, (line) => BARE_NUMBER.test(line)) > 0.7 && shareInOrder(lines) > 0.7)
    return BARE_NUMBER;
  const marked = lines.filter((line) => MARKER.test(line));
  const hasTab = (line: string): boolean => line.trim().includes('\t');
  // Under rows with tabs, bullets are the further lines of a card.
  const areInCards = !marked.some(hasTab) && lines.filter(hasTab).length > 1;
  return marked.length > Math.max(1, lines.length / 2) && !areInCards ? MARKER : undefined;
}

export function withoutMarks(text: string): Unmarked {
  if (CELL_OF_LINES.test(text)) return { text, remarks: [] };
  const all = text.split('\n');
  const written = all.filter((line) => line.trim());
  // Where half the lines are bold, they are cards.
  const hasHeadings = shareOf(written, (line) => line.length < 200 && HEADING.test(line)) < 0.5;
  const headingIn = (line: string): string | undefined =>
    line.length < 200 && (hasHeadings || line.startsWith('#'))
      ? HEADING.exec(line)?.slice(1).join('')
      : undefined;
  const rows = written.filter((line) => !headingIn(line));
  const marker = markerOf(rows);
  const firstMarked = marker ? all.findIndex((line) => marker.test(line)) : 0;
  const isMarkdown =
    rows.length < written.length ||
    text.includes('**') ||
    shareOf(rows, (line) => line.match(EMPHASIS)) >= 0.5;
  const plain = (line: string): string =>
    (isMarkdown ? line.replace(EMPHASIS, '$2').replace(EMPHASIS, '$2') : line).replace(LINK, '$1');

  // A list that is punctuated as one sentence has a comma or a semicolon after each row.
  const isPunctuated = shareOf(rows, (line) => ROW_END.test(line)) > 0.6;

  const remarks: Remark[] = [];
  let title: string | undefined;
  const lines = all.map((line, place) => {
    // A line or two above the first bullet introduce the list.
    const isIntroduction = place < firstMarked && rows.indexOf(line) < 2;
    const heading = plain(headingIn(line) ?? (isIntroduction ? line.trim() : ''));
    const row = isPunctuated ? line.replace(ROW_END, '') : line;
    if (!heading) return plain(marker ? row.replace(marker, '$1') : row);
    if (line === written[0]) title = heading;
    remarks.push({ phrase: 'headingLeftOut', row: place + 1, values: { text: quoted(heading) } });
    return '';
  });
  if (marker) remarks.unshift({ phrase: 'markersLeftOut' });
  else if (rows.some((line) => plain(line) !== line)) remarks.unshift({ phrase: 'formattingLeftOut' });

  const [first, ...others] = remarks;
  const offers = [{ phrase: 'keepMarks', answer: { keepsMarks: true } }] as const;
  const confirmation =
    marker === BARE_NUMBER || (marker && shareInOrder(rows) < 0.5) ? { keepsMarks: false } : undefined;
  return {
    text: lines.join('\n'),
    remarks: first ? [{ ...first, offers, confirmation }, ...others] : [],
    title,
    mayBeCards: marker && shareOf(rows, (line) => /^\s*\d+\.\t/.test(line)) > 0.5,
  };
}

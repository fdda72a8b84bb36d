// Weighs every way to cut a text into rows. A reading's weight is how strongly the text suggests it, times how regular a table it makes.
import { MOST_FACES } from '../../../../components/rules/deck.js';
import { scriptOf } from './cell.js';
import type { Choices, Layout } from './choices.js';
import { hasQuoting } from './delimited.js';
import { blocksOf, cut, isInSets, usedColumns } from './layouts.js';
import { commonest, filled, mean, shareOf } from './list.js';
import type { Unmarked } from './marks.js';
import { ownSign, type Sign, SIGNS, strongestSign } from './signs.js';

export interface Candidate {
  readonly layout: Layout;
  /** Of the first lines only. */
  readonly records: readonly string[][];
  readonly weight: number;
}

const SAMPLE = { lines: 120, characters: 12_000 };
/** A reading with this share of the best one's weight is asked about. */
const CLOSE = 0.9;
const MOST_RIVALS = 3;

/** On the scale of `SIGNS`. */
const WEIGHTS = { oneColumn: 0.42, linesInTwos: 0.39, linesInSets: 0.62 };
/** What a reading's weight is multiplied by. */
const FACTORS = { mixed: 0.89, numbersAsCards: 0.35, oneRow: 0.5, likelier: 1.03, lessLikely: 0.9 };
/** What a row counts for, where one of the usual width counts 1 and a lone cell 0. */
const ROWS = { otherWidth: 0.85, badlyCut: 0.4, unfinished: 0.4 };
const SAVED = ['tab', 'comma', 'semicolon'];

const sampleOf = (text: string): string =>
  text.trimEnd().slice(0, SAMPLE.characters).split('\n', SAMPLE.lines).join('\n');

/** A cut through brackets or a quotation, or one that leaves part of another separator. */
const isBadlyCut = (cell: string): boolean =>
  /^[=:|>,;]|^[-–—] |[ ][-–—=]$|^[^(]*[^(\d]\)|\([^)]*$|^"[^"]*$|^[^"]*[^"\d]"$/.test(cell);

/** From 0 to 1. Lone cells above the table cost nothing, since they are likely a title. */
function regularity(records: readonly string[][], separator: string): number {
  const used = records.filter((cells) => filled(cells).length);
  const rows = used.map(filled);
  const oneRow = (count: number): number => (count > 1 ? 1 : FACTORS.oneRow);
  if (separator === 'none') return oneRow(rows.length);
  const widths = rows.map(({ length }) => length).filter((width) => width > 1);
  const usual = commonest(widths);
  const above = Math.min(
    rows.findIndex(({ length }) => length > 1),
    widths.length / 2,
  );
  const isTyped = separator !== 'tab' && separator !== 'line';
  // A spreadsheet writes its separator beside an empty cell too.
  const isUnfinished = (place: number): boolean =>
    SAVED.includes(separator) && (used[place]?.length ?? 0) > 1;
  const start = Math.max(0, Math.floor(above));
  const counts = rows.slice(start).map((cells, index) => {
    if (cells.length < 2) return isUnfinished(start + index) ? ROWS.unfinished : 0;
    if (isTyped && cells.some(isBadlyCut)) return ROWS.badlyCut;
    return cells.length === usual ? 1 : ROWS.otherWidth;
  });
  return Math.sqrt(mean(counts)) * oneRow(widths.length && counts.filter(Boolean).length);
}

/** Whether every other line is of another kind: in another script, a question, indented, or far longer. */
function alternates(lines: readonly string[]): boolean {
  const [fronts = [], backs = []] = [0, 1].map((side) =>
    lines.slice(lines.length % 2).filter((_, index) => index % 2 === side),
  );
  const script = commonest(fronts.map(scriptOf));
  const tests = [
    (front: string, back: string) => scriptOf(front) === script && scriptOf(back) !== script,
    (front: string, back: string) => /[?？؟]\s*$/.test(front) && !/[?？؟]\s*$/.test(back),
    (front: string, back: string) => /^\S/.test(front) && /^[\s:]/.test(back),
    (front: string, back: string) => back.length > 2 * front.length,
  ];
  return tests.some((test) => shareOf(fronts, (front, index) => test(front, backs[index] ?? '')) > 0.8);
}

/** How strongly a text suggests each separator. */
function separatorsIn(text: string): Map<string, number> {
  const lines = text.split('\n').filter((line) => line.trim());
  const weightOf = (signs: (Sign | undefined)[]): number => mean(signs.flatMap((sign) => sign?.weight ?? []));
  const signs = [...SIGNS, ownSign(lines) ?? []].flat();
  const weights = new Map(
    signs.map(({ separator }) => {
      const own = signs.filter((sign) => sign.separator === separator);
      return [separator, weightOf(lines.map((line) => own.find(({ pattern }) => pattern.test(line))))];
    }),
  );
  weights.set('none', WEIGHTS.oneColumn);

  const strongest = lines.map(strongestSign);
  const isMixed = new Set(strongest.flatMap((sign) => sign?.separator ?? [])).size > 1;
  if (isMixed && !hasQuoting(text, [',', ';', '\t']))
    weights.set('mixed', FACTORS.mixed * weightOf(strongest));

  if (lines.length < 4 || !/\p{L}/u.test(text)) return weights;
  if (isInSets(blocksOf(text.split('\n'))) || alternates(lines)) weights.set('line', WEIGHTS.linesInSets);
  else if (lines.length % 2 === 0) weights.set('line', WEIGHTS.linesInTwos);
  return weights;
}

/** Two lists stand side by side if their headings repeat, a gap parts them, or their scripts alternate. */
function isSideBySide(records: readonly string[][]): boolean {
  const used = usedColumns(records);
  const rows = records.map(filled).filter(({ length }) => length === 4);
  if (used.length !== 4 || rows.length < 2) return false;
  const [first = 0, second = 0, third = 0, fourth = 0] = used;
  const repeats = ([a, b, c, d]: readonly string[]): boolean => a !== b && a === c && b === d;
  return (
    third - second > Math.max(second - first, fourth - third) ||
    repeats(rows[0] ?? []) ||
    shareOf(rows, (cells) => repeats(cells.map(scriptOf))) > 0.8
  );
}

/** How strongly a text suggests each form of row, given the records that it has at a row a line. */
function rowFormsIn(
  text: string,
  separator: string,
  records: readonly string[][],
): Map<Layout['rowForm'], number> {
  const forms = new Map<Layout['rowForm'], number>([['lines', 1]]);
  if (['none', 'line', 'mixed'].includes(separator)) return forms;
  const lines = text.split('\n');
  const blocks = blocksOf(lines);
  if (blocks.flat().length === 1 && /[;,]/.test(text)) forms.set('one-line', 1);
  const widths = records.map((cells) => filled(cells).length).filter(Boolean);
  if (widths.length === 2 && widths.every((width) => width > MOST_FACES))
    forms.set('across', FACTORS.likelier);
  if (isSideBySide(records)) forms.set('side-by-side', FACTORS.likelier);
  if (hasQuoting(text, [',', ';', '\t'])) return forms;

  const lengths = records.map(({ length }) => length).filter((length) => length > 1);
  const pairs = shareOf(lengths, (length) => length === 2);
  // A separator within a card makes a wider row in a list of pairs. Rows that are narrower than the rest are only short.
  const isRagged = pairs < 1 && (pairs >= 1 / 3 || (separator === 'space' && pairs > 0));
  const mark = { comma: ',', semicolon: ';' }[separator];
  // In `big,grand, gros` the comma with a space is the card's own.
  const hasOwnMarks = mark && new RegExp(`^[^${mark}\n]+${mark}\\S.*${mark} `, 'm').test(text);
  if (hasOwnMarks || (isRagged && separator !== 'tab' && separator !== 'bar'))
    forms.set('split-once', mark && !hasOwnMarks ? FACTORS.lessLikely : FACTORS.likelier);

  const isLone = (place: number): boolean => records[place]?.length === 1;
  const isRowABlock = blocks.length > 1 && blocks.every(([, ...rest]) => rest.every(isLone));
  const followers = blocks.flatMap(([, ...rest]) => rest.filter(isLone));
  const runsOn = (place: number): boolean => /^[\s•(-]|^\p{Ll}\S*( \S+){2}/u.test(lines[place] ?? '');
  if (isRowABlock || shareOf(followers, runsOn) > 0.5) forms.set('joined', FACTORS.lessLikely);
  return forms;
}

/** What was chosen is the only option. */
const narrowed = <T>(options: Map<T, number>, chosen?: T): [T, number][] =>
  chosen === undefined ? [...options].filter(([, weight]) => weight) : [[chosen, 1]];

function candidates(text: string, unmarked: Unmarked, choices: Choices): Candidate[] {
  const marks = new Map([
    [false, 1],
    [true, unmarked.mayBeCards ? FACTORS.numbersAsCards : 0],
  ]);
  return narrowed(marks, choices.keepsMarks).flatMap(([keepsMarks, ofMarks]) => {
    const sample = sampleOf(keepsMarks ? text : unmarked.text);
    return narrowed(separatorsIn(sample), choices.separator).flatMap(([separator, ofSeparator]) => {
      const plain = cut(sample, { separator, rowForm: 'lines' }).records;
      return narrowed(rowFormsIn(sample, separator, plain), choices.rowForm).map(([rowForm, ofRows]) => {
        const layout = { separator, rowForm, keepsMarks };
        const records = rowForm === 'lines' ? plain : cut(sample, layout).records;
        return { layout, records, weight: ofMarks * ofSeparator * ofRows * regularity(records, separator) };
      });
    });
  });
}

/** The best reading that the choices allow, and then those that come close to it and give other cards. */
export function weigh(text: string, unmarked: Unmarked, choices: Choices): [Candidate, ...Candidate[]] {
  const ranked = candidates(text, unmarked, choices).sort((one, other) => other.weight - one.weight);
  const best = ranked[0] as Candidate;
  const keyOf = ({ records }: Candidate): string =>
    JSON.stringify(records.map(filled).filter(({ length }) => length));
  const close = ranked.filter(({ weight }) => weight && weight >= CLOSE * best.weight);
  const keys = close.map(keyOf);
  const rivals = close.filter((_, index) => index && keys.indexOf(keys[index] ?? '') === index);
  return [best, ...rivals.slice(0, MOST_RIVALS)];
}

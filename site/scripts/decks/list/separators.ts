/** What may stand between the cells of a row, the likeliest to be meant first. Each is written in its first form. */
export const SEPARATORS = {
  tab: ['\t'],
  semicolon: [';', '；', '؛'],
  bar: ['|'],
  equals: ['='],
  dash: [' - ', ' – ', ' — '],
  comma: [',', '，', '、', '،'],
  colon: [':', '：'],
  /** Never guessed, since a single card often has one. */
  space: [' '],
} as const;

export type Separator = keyof typeof SEPARATORS;

export const isSeparator = (name: unknown): name is Separator =>
  typeof name === 'string' && Object.hasOwn(SEPARATORS, name);

const NAMES = Object.keys(SEPARATORS) as Separator[];
const GUESSED = NAMES.filter((name) => name !== 'space');
const SAMPLE_LENGTH = 20_000;
/** A cell in quotes, or the name of a file: what is inside separates nothing. */
const ENCLOSED = /(?<=^|[\t;|=,:] ?)"(?:[^"\t]|"")*"|\[(?:image|sound):[^[\]]+\]/gm;

/** A separator as a file's header gives it, by name or as itself. */
export function namedSeparator(given: string): Separator | undefined {
  const name = given.trim().toLowerCase().replace('pipe', 'bar');
  return isSeparator(name) ? name : NAMES.find((each) => SEPARATORS[each][0] === given);
}

/** The forms that a text uses: the usual one alone if it is there, since a card may hold another as punctuation. */
export function formsIn(text: string, separator: Separator): string[] {
  const [usual, ...others] = SEPARATORS[separator];
  return separator !== 'dash' && text.includes(usual) ? [usual] : [usual, ...others];
}

/** What the most lines have, if half of them do. Tabs need only that half: nobody types one within a card. */
export function guessSeparator(text: string): Separator | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(ENCLOSED, '_');
  const lines = sample.split('\n').filter((line) => line.trim());
  const counted = GUESSED.map((name) => ({
    name,
    count: lines.filter((line) => SEPARATORS[name].some((form) => line.includes(form))).length,
  })).filter(({ count }) => count > 0 && 2 * count >= lines.length);
  return counted[0]?.name === 'tab' ? 'tab' : counted.sort((one, other) => other.count - one.count)[0]?.name;
}

/** Quizlet can put a whole set on one line, with a semicolon after each row. */
export function breakIntoLines(text: string, chosen?: Separator): string {
  if (text.trim().includes('\n')) return text;
  const rows = text.split(';').filter((row) => row.trim());
  const separator = chosen ?? guessSeparator(rows.join('\n'));
  const isRow = (row: string): boolean =>
    Boolean(separator && SEPARATORS[separator].some((form) => row.includes(form)));
  return rows.length > 1 && rows.every(isRow) ? rows.join('\n') : text;
}

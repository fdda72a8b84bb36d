import { namedSeparator, type Separator } from './separators.js';

/** What the first lines of a text say about the rest: Anki's `#` headers, and Excel's `sep=`. */
export interface Directives {
  /** The text with those lines left empty, so that each row keeps its number. */
  readonly body: string;
  readonly separator?: Separator;
  readonly hasMarkup?: boolean;
  /** The columns that hold Anki's own data, such as tags, from 0. */
  readonly otherColumns: readonly number[];
  /** The row that Anki's `#columns` has become. */
  readonly headingsRow?: number;
  readonly title?: string;
}

/** A spreadsheet that saves such a line again may quote it, and pads it with empty cells. */
const DIRECTIVE =
  /^"?(?:#(separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):|(sep)=)(.*)\n/gmy;

export function readDirectives(text: string): Directives {
  const lines = Array.from(text.matchAll(DIRECTIVE), ([, anki, excel, value = '']) => {
    return [anki ?? excel, value.replace(/(?<=.)"?[\t,;]{0,100}$/, '')] as const;
  });
  const given = new Map(lines);
  return {
    body: text.replace(DIRECTIVE, (_, name) => `${name === 'columns' ? given.get('columns') : ''}\n`),
    separator: namedSeparator(given.get('separator') ?? given.get('sep') ?? ''),
    hasMarkup: given.has('html') ? /true/i.test(given.get('html') ?? '') : undefined,
    otherColumns: lines.flatMap(([name, value]) => (name?.endsWith(' column') ? parseInt(value) - 1 : [])),
    headingsRow: lines.findIndex(([name]) => name === 'columns') + 1 || undefined,
    title: given.get('deck'),
  };
}

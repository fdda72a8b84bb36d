import { namedSeparator, type Separator } from './separators.js';

/** What the first lines of a text say about the rest: Anki's `#` headers, and Excel's `sep=`. */
export interface Directives {
  /** The text with those lines left empty, so that each row keeps its number. */
  readonly body: string;
  readonly separator?: Separator;
  readonly hasMarkup: boolean;
  /** The columns that hold Anki's own data, such as tags, from 0. */
  readonly otherColumns: readonly number[];
  readonly title?: string;
}

const DIRECTIVE =
  /^(?:#(separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):|(sep)=)(.*)\n/gmy;

export function readDirectives(text: string): Directives {
  const given = new Map(
    Array.from(text.matchAll(DIRECTIVE), ([, anki, excel, value = '']) => [anki ?? excel, value]),
  );
  return {
    body: text.replace(DIRECTIVE, '\n'),
    separator: namedSeparator(given.get('separator') ?? given.get('sep') ?? ''),
    hasMarkup: given.get('html')?.trim() === 'true',
    otherColumns: [...given].flatMap(([name, value]) =>
      name?.endsWith(' column') ? parseInt(value) - 1 : [],
    ),
    title: given.get('deck'),
  };
}

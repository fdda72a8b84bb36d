// The site's languages are the files of `site/locales`, and English.
import { basename } from 'node:path';
import { filesIn } from '../../components/build/files.js';
import { listGames } from '../../components/build/games.js';
import {
  type Book,
  ELEMENT_LOCALES,
  elementEnglish,
  readJson,
  readJsonFiles,
} from '../../components/build/locales.js';
import type { Translation } from '../../components/elements/core/language.js';
import { BUILT_IN } from '../../components/rules/registry.js';
import { REFUSAL_ENGLISH } from '../../server/refusal-phrases.js';
import { MADE_UP_ENGLISH } from '../../server/use-cases/rooms/made-up-names.js';
import { relabel } from './option-names.js';
import { SHEET_ENGLISH } from '../../server/use-cases/rooms/sheet-phrases.js';
import { pageFile, pageFolders } from './page-folders.js';

export const SITE_LOCALES = 'site/locales';

/** The names of the site's books, by file: those that pages share, and each page's own, which is named after its folder. */
export const SITE_BOOKS = new Map(
  filesIn('site/phrases').map((file) => [`site/phrases/${file}`, basename(file, '.json')]),
);
for (const folder of pageFolders()) {
  const file = pageFile(folder, 'phrases.json');
  if (!file) continue;
  if ([...SITE_BOOKS.values()].includes(folder))
    throw new Error(`${file} has the name of a book in site/phrases.`);
  SITE_BOOKS.set(file, folder);
}

export interface Language {
  readonly code: string;
  /** What its speakers call it. */
  readonly name: string;
  readonly isRightToLeft: boolean;
  /** What its addresses start with. */
  readonly prefix: string;
  /** The site's and the elements'. */
  readonly books: Translation;
}

/** The English of the site: its books, and what follows from the games and the server. */
export function siteEnglish(): Translation {
  const boards = BUILT_IN.games.flatMap((game) => game.boards);
  const optionNames: Record<string, string> = {};
  for (const { game, choices } of BUILT_IN.games)
    relabel(game, choices, (key, english) => (optionNames[key] = english));
  return {
    ...Object.fromEntries(Array.from(SITE_BOOKS, ([file, book]) => [book, readJson<Book>(file)])),
    descriptions: Object.fromEntries(listGames().map(({ id, description }) => [id, description])),
    'board-names': Object.fromEntries(boards.map(({ id, label }) => [id, label])),
    'option-names': optionNames,
    refusals: REFUSAL_ENGLISH,
    'made-up': MADE_UP_ENGLISH,
    sheets: SHEET_ENGLISH,
  };
}

/** Node 20 has the property, and later versions the method. */
interface Script {
  readonly textInfo?: { readonly direction: string };
  getTextInfo?(): { readonly direction: string };
}

function describe(code: string, site: Translation, elements: Translation = {}): Language {
  const shared = Object.keys(site).find((book) => book in elements);
  if (shared) throw new Error(`The site's book "${shared}" needs another name: the elements have that one.`);
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  const script = new Intl.Locale(code) as Script;
  return {
    code,
    name: name.charAt(0).toLocaleUpperCase(code) + name.slice(1),
    isRightToLeft: (script.getTextInfo?.() ?? script.textInfo)?.direction === 'rtl',
    prefix: code === 'en' ? '' : `/${code}`,
    books: { ...elements, ...site },
  };
}

export const ENGLISH = describe('en', siteEnglish(), await elementEnglish());

const ofElements = readJsonFiles(ELEMENT_LOCALES);

export const TRANSLATED = Object.entries(readJsonFiles(SITE_LOCALES)).map(([code, books]) =>
  describe(code, books, ofElements[code]),
);

export const LANGUAGES = [ENGLISH, ...TRANSLATED];

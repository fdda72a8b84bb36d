import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Translation } from '../elements/core/language.js';
import { BUILT_IN } from '../rules/registry.js';
import { COMPONENTS, filesIn } from './files.js';
import { listGames } from './games.js';

export type Book = Translation[string];

export const ELEMENT_LOCALES = join(COMPONENTS, 'locales');

export function readJson<Content>(path: string): Content {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as Content;
  } catch (error) {
    throw new Error(`${path} cannot be read: ${(error as Error).message}`);
  }
}

/** Each JSON file of a folder, by its name. */
export function readJsonFiles<Content = Translation>(folder: string): Record<string, Content> {
  const files = filesIn(folder).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(
    files.sort().map((file) => [basename(file, '.json'), readJson<Content>(join(folder, file))]),
  );
}

/** The English of the elements. Each `phrases.ts` is a book, named after its folder, and a game's has its title too. */
export async function elementEnglish(): Promise<Translation> {
  const books: Record<string, Book> = {};
  const files = readdirSync(COMPONENTS, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((each) => basename(each) === 'phrases.ts').sort()) {
    const exported = (await import(pathToFileURL(join(COMPONENTS, file)).href)) as Record<string, Book>;
    const english = Object.entries(exported).find(([name]) => name.endsWith('_ENGLISH'))?.[1];
    if (!english) continue;
    const name = basename(dirname(file));
    const phrases = Object.entries({ title: BUILT_IN.findGame(name)?.title ?? '', ...english });
    books[name] = Object.fromEntries(phrases.filter(([, phrase]) => phrase));
  }
  return books;
}

/** Those of a language's books that have one of the names. */
export const pickBooks = (translation: Translation, names: readonly string[]): Translation =>
  Object.fromEntries(Object.entries(translation).filter(([name]) => names.includes(name)));

/** A script that adds phrases, under any that the page adds itself. It runs as a module too, and inline. */
export function registration(code: string, translation: Translation): string {
  const entry = JSON.stringify([code.toLowerCase(), translation]).replaceAll('<', '\\u003c');
  return `(globalThis.pairsLanguages??=[]).unshift(${entry})`;
}

/** What the script-tag bundle fetches, by path: for each language a file for each game, and one for all else. */
export function localeFiles(): Record<string, string> {
  const games = listGames().map(({ id }) => id);
  const files = Object.entries(readJsonFiles(ELEMENT_LOCALES)).flatMap(([code, translation]) => {
    const common = Object.keys(translation).filter((book) => !games.includes(book));
    const parts = { common, ...Object.fromEntries(games.map((id) => [id, [id]])) };
    // The byte order mark has it read as UTF-8 in a page of any encoding.
    return Object.entries(parts).map(
      ([part, books]) =>
        [`locales/${code}/${part}.js`, `\ufeff${registration(code, pickBooks(translation, books))}`] as const,
    );
  });
  return Object.fromEntries(files);
}

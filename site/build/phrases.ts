// What templates call. Eleventy keeps layouts and macros from one run to the next, so the language is kept here.
import { listGames } from '../../components/build/games.js';
import { pickBooks, registration } from '../../components/build/locales.js';
import { addLanguage, preRenderIn, translated } from '../../components/elements/core/language.js';
import { formatMessage, type Values } from '../../components/elements/core/message.js';
import { describeFace } from '../../components/elements/emoji-face/phrases.js';
import type { Face } from '../../components/rules/faces/face.js';
import { ENGLISH, type Language, TRANSLATED } from './languages.js';
import type { Output } from './output.js';

const GAMES = listGames();

let language = ENGLISH;
for (const { code, books } of TRANSLATED) addLanguage(code, books);

/** Sets the language of the pages that are rendered next, and of their elements. */
export function speak(next: Language): void {
  language = next;
  preRenderIn(next.code);
}

function fill(name: string, values: Values, prepare: (phrase: string) => string): string {
  const [book = '', key = ''] = name.split('.');
  const english = ENGLISH.books[book]?.[key];
  if (english === undefined) throw new Error(`There is no phrase "${name}".`);
  const own = translated(language.code, book, key);
  return formatMessage(prepare(own ?? english), values, own ? language.code : 'en');
}

/** A phrase, named as `<book>.<key>`. */
export const say = (name: string, values: Values = {}): string => fill(name, values, (phrase) => phrase);

/** A phrase as HTML, whose values are HTML already. */
export function sayHtml(name: string, markup: Readonly<Record<string, { toString(): string }>>): string {
  const values = Object.entries(markup).map(([key, html]) => [key, html.toString()] as const);
  return fill(name, Object.fromEntries(values), (phrase) =>
    phrase.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  );
}

export const sayFace = (face: Face): string =>
  describeFace(face, (key, values) => say(`emoji-face.${key}`, values));

/** Any page may come to need these, and few do. So they are fetched then, as their script is. */
export const LATE_BOOKS = ['receipts'];

export async function writeLateBooks(output: Output): Promise<void> {
  for (const { code, books } of TRANSLATED)
    for (const book of LATE_BOOKS)
      await output.write(
        `/elements/locales/${code}/${book}.js`,
        registration(code, pickBooks(books, [book])),
      );
}

/**
 * The script that gives a page the books that its code uses. A page that shows one game gets no other game's, and one
 * that could show any fetches the one that it needs.
 */
export function phrasesScript(books: readonly string[], content: string): string {
  if (language === ENGLISH) return '';
  const absent = GAMES.filter(({ element }) => !content.includes(`<${element}`));
  const theirs = absent.flatMap(({ id }) => [id, `${id}-page`]);
  const knowsItsGames = absent.length < GAMES.length || content.includes(' data-any-game');
  const needed = knowsItsGames ? books.filter((book) => !theirs.includes(book)) : books;
  return `<script>${registration(language.code, pickBooks(language.books, needed))}</script>`;
}

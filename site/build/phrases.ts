// What templates call. Eleventy keeps layouts and macros from one run to the next, so the language is kept here.
import { pickBooks, registration } from '../../components/build/locales.js';
import { addLanguage, preRenderIn, translated } from '../../components/elements/core/language.js';
import { formatMessage, type Values } from '../../components/elements/core/message.js';
import { describeFace } from '../../components/elements/emoji-face/phrases.js';
import type { Face } from '../../components/rules/faces/face.js';
import { ENGLISH, type Language, TRANSLATED } from './languages.js';

let language = ENGLISH;
for (const { code, books } of TRANSLATED) addLanguage(code, books);

/** Sets the language of the pages that are rendered next, and of their elements. */
export function useLanguage(next: Language): void {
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

/** The script that gives a page some books in its language. The English is in the page's bundle. */
export const phrasesScript = (books: readonly string[]): string =>
  language === ENGLISH
    ? ''
    : `<script>${registration(language.code, pickBooks(language.books, books))}</script>`;

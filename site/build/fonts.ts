import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Blob, Face } from 'harfbuzzjs';
import subsetFont from 'subset-font';
import { filesIn } from '../../components/build/files.js';
import { listGames } from '../../components/build/games.js';
import { pickBooks } from '../../components/build/locales.js';
import { cached } from './cache.js';
import { type Language, LANGUAGES } from './languages.js';
import type { Output } from './output.js';

const PACKAGES = 'node_modules/@fontsource';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** What any language's text may have in it. */
const COMMON = `${range(0x20, 0x7e)}\u00a0·–—‘’“”…−×↑↓`;
/** For names and decks: the letters and punctuation of Western Europe. The system's font draws anything else. */
const WESTERN = `${range(0xc0, 0xff)}ıŒœŠšŸŽž¡¿«»‚„`;

export interface Font {
  readonly family: string;
  /** By language: the files that have its characters. There are none if the font lacks one of its letters. */
  readonly files: Record<string, readonly string[]>;
  /** Fetched only when a page shows one of its letters. */
  readonly western: string;
  /** By language: the `unicode-range` of that file. */
  readonly westernRanges: Record<string, string>;
}

function subset(font: Buffer, characters: string, targetFormat: 'woff2' | 'sfnt'): Promise<Buffer> {
  // Hints are for small text, and are up to two thirds of a file.
  const options = { targetFormat, noHinting: true };
  return cached(font, { characters, ...options }, () => subsetFont(font, characters, options));
}

/** The characters of a language's phrases, beyond the common ones. Styles may turn any into a capital, which must be somewhere. */
function charactersOf(books: Language['books']): string[] {
  const text = Object.values(books)
    .flatMap((book) => Object.values(book))
    .join('');
  const capitals = [...text.toUpperCase()].filter((each) => !WESTERN.includes(each));
  return [...new Set([...text, ...capitals])].filter((each) => !COMMON.includes(each)).sort();
}

/** A game's own font comes with the letters of that game's phrases. It leaves any other that it can to the western file. */
function neededFirst(characters: readonly string[], { books }: Language, font: string): readonly string[] {
  const games = listGames().flatMap((game) => (game.font === font ? game.id : []));
  if (!games.length) return characters;
  const own = charactersOf(pickBooks(books, [...games, 'kit']));
  return characters.filter((each) => own.includes(each) || !WESTERN.includes(each));
}

/** Leaves out a language's own letters: if its file came too late, they alone would be in the display font. */
function westernRangeWithout(characters: readonly string[]): string {
  const [before, after] = [0xa0, 0x180];
  const codes = characters.map((each) => each.charCodeAt(0)).filter((code) => code > before && code < after);
  return [before, ...codes]
    .flatMap((code, index) => {
      const [first, last] = [code + 1, (codes[index] ?? after) - 1];
      return first <= last ? `U+${first.toString(16)}-${last.toString(16)}` : [];
    })
    .join();
}

/** A package has a file for each part of the alphabet. Gives each with the characters that it draws. */
async function readParts(id: string): Promise<{ font: Buffer; has: (character: string) => boolean }[]> {
  const paths = ['latin', 'latin-ext'].map(
    (part) => `${PACKAGES}/${id}/files/${id}-${part}-400-normal.woff2`,
  );
  return Promise.all(
    paths.filter(existsSync).map(async (path) => {
      const font = await readFile(path);
      const drawn = new Set(
        new Face(new Blob(await subset(font, range(0x20, 0x2200), 'sfnt'))).collectUnicodes(),
      );
      return { font, has: (character: string) => drawn.has(character.codePointAt(0) as number) };
    }),
  );
}

async function buildFont(output: Output, id: string): Promise<Font> {
  const { family } = JSON.parse(await readFile(`${PACKAGES}/${id}/metadata.json`, 'utf8')) as Font;
  await output.write(`/licences/${id}.txt`, await readFile(`${PACKAGES}/${id}/LICENSE`));
  const parts = await readParts(id);
  const write = async (font: Buffer, characters: string): Promise<string> =>
    output.asset(`${id}.woff2`, await subset(font, characters, 'woff2'));

  const files: Record<string, string[]> = {};
  const westernRanges: Record<string, string> = {};
  for (const language of LANGUAGES) {
    const wanted = neededFirst(charactersOf(language.books), language, id);
    westernRanges[language.code] = westernRangeWithout(wanted);
    const partFor = (character: string): unknown => parts.find(({ has }) => has(character));
    // A word in two fonts looks broken, so the system's then draws all of the language.
    const isCovered = wanted.every((each) => !/[\p{Lu}\p{Ll}\p{Lo}]/u.test(each) || partFor(each));
    const urls = (isCovered ? parts : []).flatMap((part) => {
      const characters =
        (part === parts[0] ? COMMON : '') + wanted.filter((each) => partFor(each) === part).join('');
      return characters ? write(part.font, characters) : [];
    });
    files[language.code] = await Promise.all(urls);
  }
  return { family, files, westernRanges, western: await write(parts[0]?.font as Buffer, WESTERN) };
}

/** Writes each font package's font, cut down for each language, with its licence. Gives them by package name. */
export async function buildFonts(output: Output): Promise<Record<string, Font>> {
  const fonts: Record<string, Font> = {};
  for (const id of filesIn(PACKAGES)) fonts[id] = await buildFont(output, id);
  return fonts;
}

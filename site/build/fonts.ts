import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { filesIn } from '../../components/build/files.js';
import { cached } from './cache.js';
import type { Output } from './output.js';

const PACKAGES = 'node_modules/@fontsource';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** ASCII, and the letters and punctuation of Western Europe. The system's font draws anything else. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}ıŒœŠšŸŽž\u00a0¡¿«»·–—‘’‚“”„…−↑↓`;

const subset = (font: Buffer): Promise<Buffer> =>
  cached(font, { CHARACTERS }, () => subsetFont(font, CHARACTERS, { targetFormat: 'woff2' }));

export interface Font {
  readonly family: string;
  readonly url: string;
}

/** Writes each font package's font, cut down to those characters, with its licence. Gives them by package name. */
export async function buildFonts(output: Output): Promise<Record<string, Font>> {
  const fonts: Record<string, Font> = {};
  for (const id of filesIn(PACKAGES)) {
    const read = (file: string): Promise<Buffer> => readFile(`${PACKAGES}/${id}/${file}`);
    const { family } = JSON.parse(String(await read('metadata.json'))) as { family: string };
    await output.write(`/licences/${id}.txt`, await read('LICENSE'));
    fonts[id] = {
      family,
      url: await output.asset(`${id}.woff2`, await subset(await read(`files/${id}-latin-400-normal.woff2`))),
    };
  }
  return fonts;
}

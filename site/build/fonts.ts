import { readFile } from 'node:fs/promises';
import { filesIn } from '../../components/build/files.js';
import type { Output } from './output.js';

const PACKAGES = 'node_modules/@fontsource';

export interface Font {
  readonly family: string;
  readonly url: string;
}

/** Copies each font package's Latin subset with its licence. Gives them by package name. */
export async function buildFonts(output: Output): Promise<Record<string, Font>> {
  const fonts: Record<string, Font> = {};
  for (const id of filesIn(PACKAGES)) {
    const read = (file: string): Promise<Buffer> => readFile(`${PACKAGES}/${id}/${file}`);
    const { family } = JSON.parse(String(await read('metadata.json'))) as { family: string };
    await output.write(`/licences/${id}.txt`, await read('LICENSE'));
    fonts[id] = {
      family,
      url: await output.asset(`${id}.woff2`, await read(`files/${id}-latin-400-normal.woff2`)),
    };
  }
  return fonts;
}

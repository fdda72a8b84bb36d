import { faceSvg } from '../../components/rules/faces/art.js';
import { DEFAULT_FACE, faceCode, READY_MADE_FACES } from '../../components/rules/faces/face.js';
import { buildBackground } from './background.js';
import { buildFonts } from './fonts.js';
import type { Output } from './output.js';
import { writeLateBooks } from './phrases.js';
import { buildReference } from './reference.js';
import { buildScripts } from './scripts.js';

/** Writes all that the pages load, and gives the data that their templates need. */
export async function buildAssets(output: Output): Promise<object> {
  const [background, fonts, { scripts, books }, favicon, reference] = await Promise.all([
    buildBackground(output),
    buildFonts(output),
    buildScripts(output),
    output.asset('icon.svg', faceSvg(DEFAULT_FACE)),
    buildReference(output),
    writeLateBooks(output),
  ]);
  return {
    assets: { background, fonts, scripts, books, favicon },
    reference,
    readyMadeFaces: READY_MADE_FACES.map((face) => ({ face, code: faceCode(face) })),
  };
}

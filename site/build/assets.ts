import { faceSvg } from '../../components/rules/faces/art.js';
import { DEFAULT_FACE, faceCode, READY_MADE_FACES } from '../../components/rules/faces/face.js';
import type { Icon } from '../../server/http/web-manifest.js';
import { buildBackground } from './background.js';
import { buildFonts } from './fonts.js';
import { keptSources, ourIcon, writeIcons } from './offline.js';
import type { Output } from './output.js';
import { buildReference } from './reference.js';
import { buildScripts, bundleAlone, type ScriptOf } from './scripts.js';

/** All but `scriptOf` is data for templates. */
export interface Assets extends Record<string, unknown> {
  readonly scriptOf: ScriptOf;
  readonly isServed: boolean;
  readonly icons: readonly Icon[];
  /** Of the pages that the service worker keeps. */
  readonly keptFolders: readonly string[];
}

/** Writes all that the pages load. */
export async function buildAssets(output: Output): Promise<Assets> {
  const [background, fonts, scriptOf, favicon, reference] = await Promise.all([
    buildBackground(output),
    buildFonts(output),
    buildScripts(output),
    output.asset('icon.svg', faceSvg(DEFAULT_FACE)),
    buildReference(output),
  ]);
  return {
    assets: { background, fonts, favicon },
    scriptOf,
    isServed: output.target === 'served',
    icons: await writeIcons(output, ourIcon()),
    keptFolders: keptSources(output.target).map(({ folder }) => folder),
    fillShell: await bundleAlone('site/scripts/offline/fill-shell.ts'),
    reference,
    readyMadeFaces: READY_MADE_FACES.map((face) => ({ face, code: faceCode(face) })),
  };
}

// The service worker, the list of what it keeps, and the installed arcade's icons.
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { listGames } from '../../components/build/games.js';
import { faceSvg } from '../../components/rules/faces/art.js';
import { DEFAULT_FACE } from '../../components/rules/faces/face.js';
import { appIcon, type Icon, OUR_COLOR } from '../../server/http/web-manifest.js';
import { staticPath } from '../scripts/arcade/static-path.js';
import type { KeptPage } from '../worker/list.js';
import { cached } from './cache.js';
import { gamePage } from './games.js';
import type { Output, Target } from './output.js';
import type { Page } from './pages.js';
import { bundleAlone, type ScriptOf } from './scripts.js';

interface Source {
  readonly route: string;
  readonly kind: KeptPage['kind'];
  readonly folder: string;
  readonly game?: string;
}

const ICON_SIDES = [192, 512];
/** A page's fonts, favicon and background. Most browsers take the AVIF, and the others keep the JPEG once they have loaded it. */
const PAGE_FILE = /(?<=(?:as="font"|rel="icon") href=")\/assets\/[^"]+|\/assets\/[\w/-]+\.avif/g;

const LOCAL_PAGES: readonly Source[] = [
  { route: '/leaderboard.php', kind: 'local', folder: 'leaderboard' },
  { route: '/registration.php', kind: 'local', folder: 'registration' },
  { route: '/profile/', kind: 'local', folder: 'profile' },
];

/** The pages that work with no network. */
export const keptSources = (target: Target): Source[] => [
  { route: '/index.php', kind: 'home', folder: 'landing' },
  ...listGames()
    .map(gamePage)
    .map(({ id, address }) => ({ route: address, kind: 'game' as const, folder: 'game', game: id })),
  { route: '/decks/play/', kind: 'deck player', folder: 'deck-player' },
  { route: '/offline/', kind: 'offline', folder: 'offline' },
  ...(target === 'static' ? LOCAL_PAGES : []),
];

/** Draws an SVG at the sizes that home screens ask for. */
export function writeIcons(output: Output, svg: Buffer): Promise<Icon[]> {
  return Promise.all(
    ICON_SIDES.map(async (side) => {
      const png = await cached(svg, { side }, () =>
        sharp(svg).resize(side).png({ palette: true }).toBuffer(),
      );
      return { src: await output.asset('app-icon.png', png), sizes: `${side}x${side}`, type: 'image/png' };
    }),
  );
}

export const ourIcon = (): Buffer =>
  appIcon(OUR_COLOR, { type: 'image/svg+xml', content: Buffer.from(faceSvg(DEFAULT_FACE)) });

/** A deck's game brings its phrases with it. */
const phraseFiles = ({ language }: Page): string[] =>
  language.prefix
    ? ['common', ...listGames().map(({ id }) => id)].map(
        (name) => `/elements/locales/${language.code}/${name}.js`,
      )
    : [];

async function describe(page: Page, source: Source, target: Target, scriptOf: ScriptOf): Promise<KeptPage> {
  const { route, kind, folder, game } = source;
  const { prefix } = page.language;
  const files = [
    ...(await scriptOf(folder, game)).files,
    ...(game ? (await scriptOf('share')).files : []),
    ...(page.html.match(PAGE_FILE) ?? []),
    ...(kind === 'deck player' ? phraseFiles(page) : []),
  ];
  return {
    path: target === 'static' ? staticPath(prefix + route) : (prefix + route).slice(1),
    prefix: prefix && `${prefix.slice(1)}/`,
    kind,
    files: [...new Set(files)].map((file) => file.slice(1)),
  };
}

/** The worker's script, still without its version, for those of some pages that are kept. */
export async function buildWorker(
  output: Output,
  pages: readonly Page[],
  scriptOf: ScriptOf,
): Promise<string> {
  const { target } = output;
  const kept = keptSources(target).flatMap((source) =>
    pages
      .filter(({ path }) => path === source.route.replace(/\/$/, '/index.html'))
      .map((page) => describe(page, source, target, scriptOf)),
  );
  await output.write('/licences/workbox.txt', await readFile('node_modules/workbox-range-requests/LICENSE'));
  return bundleAlone('site/worker/main.ts', { KEPT_PAGES: JSON.stringify(await Promise.all(kept)) });
}

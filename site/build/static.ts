// Builds the arcade for a host with no server. Every address is relative, so it works under any path.
import { rm } from 'node:fs/promises';
import { faceSvg } from '../../components/rules/faces/art.js';
import { faceCode, READY_MADE_FACES } from '../../components/rules/faces/face.js';
import { Shell } from '../../server/http/shells.js';
import { brandIcon, MANIFEST, versionedWorker, webManifest, WORKER } from '../../server/http/web-manifest.js';
import { staticPath } from '../scripts/arcade/static-path.js';
import { buildAssets } from './assets.js';
import { loadStaticBrand } from './brand.js';
import { fingerprint } from './files.js';
import { LANGUAGES } from './languages.js';
import { buildWorker, writeIcons } from './offline.js';
import { Output } from './output.js';
import { type Page, renderSite } from './pages.js';

const folder = process.argv[2] ?? 'dist/static';
const ROOTED_ADDRESS = /(?<=\s(?:href|src|action)="|url\("?)\/(?!\/)[^")]*/g;

const brand = process.env.BRAND
  ? await loadStaticBrand(process.env.BRAND).catch(({ message }: Error) => {
      console.error(message);
      process.exit(1);
    })
  : undefined;

await rm(folder, { recursive: true, force: true });
const output = new Output('static', folder);
const assets = await buildAssets(output);
const pages: Page[] = [];
for await (const page of renderSite('either', assets)) {
  const path = page.language.prefix + page.path;
  const toRoot = '../'.repeat(path.split('/').length - 2);
  pages.push(page);
  await output.write(
    `/${staticPath(path)}`,
    new Shell(page.html, brand?.scope)
      .fill({}, brand)
      .replace(ROOTED_ADDRESS, (route) => toRoot + staticPath(route)),
  );
}

const icons = brand ? await writeIcons(output, brandIcon(brand)) : assets.icons;
for (const { code, prefix } of LANGUAGES)
  await output.write(prefix + MANIFEST, webManifest(code, 'index.html', icons, brand));
const shown = [...pages.map(({ html }) => fingerprint(html)), brand?.icon, brand?.css].join();
await output.write(WORKER, versionedWorker(await buildWorker(output, pages, assets.scriptOf), shown));

for (const [address, { content }] of brand?.files ?? []) await output.write(address, content);
// The server draws any avatar. These are the ones that a page names before its script runs.
for (const face of READY_MADE_FACES) await output.write(`/avatars/${faceCode(face)}.svg`, faceSvg(face));
// Without this, GitHub Pages would put the files through Jekyll.
await output.write('/.nojekyll', '');
console.log(`The static arcade is in ${folder}.`);

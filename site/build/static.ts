// Builds the arcade for a host with no server. Every address is relative, so it works under any path.
import { rm } from 'node:fs/promises';
import { faceSvg } from '../../components/rules/faces/art.js';
import { faceCode, READY_MADE_FACES } from '../../components/rules/faces/face.js';
import { Shell } from '../../server/http/shells.js';
import { staticPath } from '../scripts/arcade/static-path.js';
import { buildAssets } from './assets.js';
import { loadStaticBrand } from './brand.js';
import { Output } from './output.js';
import { renderSite } from './pages.js';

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
for await (const { language, path: unprefixed, html } of renderSite('either', await buildAssets(output))) {
  const path = language.prefix + unprefixed;
  const toRoot = '../'.repeat(path.split('/').length - 2);
  await output.write(
    `/${staticPath(path)}`,
    new Shell(html, brand?.scope)
      .fill({}, brand)
      .replace(ROOTED_ADDRESS, (route) => toRoot + staticPath(route)),
  );
}
for (const [address, { content }] of brand?.files ?? []) await output.write(address, content);
// The server draws any avatar. These are the ones that a page names before its script runs.
for (const face of READY_MADE_FACES) await output.write(`/avatars/${faceCode(face)}.svg`, faceSvg(face));
// Without this, GitHub Pages would put the files through Jekyll.
await output.write('/.nojekyll', '');
console.log(`The static arcade is in ${folder}.`);

// Builds the site that the server serves: `public` files, and `shells` for it to fill.
import { rm } from 'node:fs/promises';
import { buildAssets } from './assets.js';
import { Output, writeWithFolders } from './output.js';
import { renderPages } from './pages.js';

// The development server names a folder of its own, and a script that reloads the page. It needs no compression.
const [folder = 'dist/site', reloadScript] = process.argv.slice(2);

await rm(folder, { recursive: true, force: true });
const output = new Output('served', `${folder}/public`, !reloadScript);
const data = { ...(await buildAssets(output)), reloadScript };
for (const audience of ['guest', 'player'] as const) {
  for (const [path, html] of await renderPages(audience, data)) {
    await writeWithFolders(`${folder}/shells/${audience}${path}`, html);
  }
}

// Builds the site that the server serves: `public` files, and `shells` for it to fill.
import { rm } from 'node:fs/promises';
import { pickBooks } from '../../components/build/locales.js';
import { buildAssets } from './assets.js';
import { LANGUAGES, TRANSLATED } from './languages.js';
import { writeWithFolders } from './files.js';
import { describeLinks } from './link-previews.js';
import { buildWorker } from './offline.js';
import { Output } from './output.js';
import { type Page, renderSite } from './pages.js';

// The development server names a folder of its own, and a script that reloads the page. It needs no compression.
const [folder = 'dist/site', reloadScript] = process.argv.slice(2);

await rm(folder, { recursive: true, force: true });
const output = new Output('served', `${folder}/public`, !reloadScript);
const data = { ...(await buildAssets(output)), reloadScript };
const kept: Page[] = [];
for (const audience of ['guest', 'player', 'either'] as const) {
  for await (const page of renderSite(audience, data)) {
    const { language, path, html } = page;
    if (audience === 'either') kept.push(page);
    await writeWithFolders(`${folder}/shells${language.prefix}/${audience}${path}`, html);
  }
}
const worker = await buildWorker(output, kept, data.scriptOf);
await writeWithFolders(`${folder}/offline.json`, JSON.stringify({ worker, icons: data.icons }));

const ofServer = TRANSLATED.map(({ code, books }) => [
  code,
  pickBooks(books, ['refusals', 'nickname', 'made-up', 'sheets']),
]);
await writeWithFolders(`${folder}/languages.json`, JSON.stringify(Object.fromEntries(ofServer)));
const privacy = LANGUAGES.map(({ code, books }) => [code, books.privacy ?? {}]);
await writeWithFolders(`${folder}/privacy.json`, JSON.stringify(Object.fromEntries(privacy)));
await writeWithFolders(`${folder}/links.json`, JSON.stringify(await describeLinks(output)));

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { before, test } from 'node:test';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';
import { listTags } from '../../components/build/elements.js';
import { readGuides } from '../../site/build/reference/guides.js';
import { goneWithoutStep } from '../support/documented-names.js';
import { fromFolder, serveFiles } from '../support/file-server.js';
import { installElements } from '../support/package.js';
import { scratchFolder } from '../support/scratch.js';
import { publicSurface } from '../support/surface.js';
import { card, clearLevel } from './pairs-player.js';
import { button, openPage } from './support.js';
import { testGuide } from './guide.js';

const app = scratchFolder();
const installed = `${app}/node_modules/pairs-elements`;
const readJson = (path) => JSON.parse(readFileSync(`${installed}/${path}`, 'utf8'));

const GUIDES = ['plain-html', 'react', 'vue', 'svelte', 'pre-rendering'];

before(() => {
  installElements(app, 'react', 'react-dom', 'vue', 'svelte', '@lit-labs', '@types', 'esbuild');
  cpSync('test/fixtures/apps', app, { recursive: true });
  // Each guide becomes a folder of the files that it lists.
  for (const { url, sections } of readGuides().filter(({ url }) => GUIDES.includes(basename(url)))) {
    mkdirSync(`${app}/${basename(url)}`);
    for (const { file, code } of sections.flatMap(({ blocks }) => blocks))
      if (file) writeFileSync(`${app}/${basename(url)}/${file}`, code);
  }
});

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: app, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim();
}

const vuePlugin = {
  name: 'vue',
  setup(bundler) {
    bundler.onLoad({ filter: /\.vue$/ }, async ({ path }) => {
      const { template } = await import(`${app}/vue/template.ts`);
      const { descriptor } = parse(readFileSync(path, 'utf8'), {
        templateParseOptions: template.compilerOptions,
      });
      return {
        loader: 'ts',
        contents: compileScript(descriptor, { id: 'app', inlineTemplate: true }).content,
      };
    });
  },
};

const sveltePlugin = {
  name: 'svelte',
  setup(bundler) {
    bundler.onLoad({ filter: /\.svelte$/ }, ({ path }) => ({
      contents: compile(readFileSync(path, 'utf8'), {}).js.code,
    }));
  },
};

async function openApp(t, entry, html = '<div id="app"></div><script src="main.js"></script>', options = {}) {
  const plugins = [vuePlugin, sveltePlugin];
  const { outputFiles } = await build({
    entryPoints: [`${app}/${entry}`],
    bundle: true,
    write: false,
    plugins,
  });
  const read = (path) =>
    path === '/main.js' ? outputFiles[0].text : `<!doctype html><meta charset="utf-8">${html}`;
  const page = await openPage(t, await serveFiles(t, read), { reducedMotion: 'reduce', ...options });
  await page.goto('/');
  return page;
}

/** Every guide ends in a game of four cards that says its score. */
async function expectToPlay(page) {
  await button(page, 'Start the game').click();
  await card(page, 3).waitFor();
  assert.equal(await page.getByRole('button', { name: /^Card/ }).count(), 4);
  await clearLevel(page);
  await page.getByText(/^Scored \d+$/).waitFor();
}

const registered = (page) =>
  page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), listTags());

test('it depends on lit alone, and describes every element to editors', () => {
  assert.deepEqual(Object.keys(readJson('package.json').dependencies), ['lit']);
  const declarations = readJson('dist/custom-elements.json')
    .modules.flatMap((module) => module.declarations ?? [])
    .filter(({ tagName }) => tagName);
  assert.deepEqual(
    declarations.map(({ tagName }) => tagName),
    listTags(),
  );
  assert.deepEqual(
    declarations
      .flatMap((element) => [element, ...element.attributes])
      .filter(({ description }) => !description),
    [],
  );
  const { tags } = readJson('dist/vscode.html-custom-data.json');
  assert.deepEqual(
    tags.map(({ name }) => name),
    listTags(),
  );
  const { attributes } = tags.find(({ name }) => name === 'pairs-button');
  assert.ok(attributes.find(({ name }) => name === 'variant').values.some(({ name }) => name === 'primary'));
  const webTypes = readJson('dist/web-types.json');
  assert.deepEqual(
    [webTypes.name, ...webTypes.contributions.html.elements.map(({ name }) => name)],
    ['pairs-elements', ...listTags()],
  );
});

test('every reference in the manifest leads to a class that it describes, in a file that is there', () => {
  const references = [];
  const { modules } = JSON.parse(
    readFileSync(`${installed}/dist/custom-elements.json`, 'utf8'),
    (_, value) => {
      if (value?.module) references.push(`${value.module} ${value.name}`);
      return value;
    },
  );
  const described = modules
    .filter(({ path }) => existsSync(`${installed}/${path}`))
    .flatMap(({ path, declarations = [] }) => declarations.map(({ name }) => `${path} ${name}`));
  assert.ok(references.some((reference) => reference.endsWith(' GameElement')));
  assert.deepEqual(
    references.filter((reference) => !described.includes(reference)),
    [],
  );
});

test('every entry has types that resolve', () => {
  const tarball = readdirSync(app).find((file) => file.endsWith('.tgz'));
  const byTag = ['--include-entrypoints', 'pairs-board', 'pairs-board/class'];
  run(resolve('node_modules/@arethetypeswrong/cli/dist/index.js'), tarball, '--profile=esm-only', ...byTag);
});

test('a documented name goes only with an upgrade step in the changelog', async () => {
  const pinned = readFileSync('test/fixtures/documented-names.txt', 'utf8').trim().split('\n');
  const changelog = readFileSync('CHANGELOG.md', 'utf8');
  assert.deepEqual(goneWithoutStep(pinned, await publicSurface(installed), changelog), []);
});

test("the package's README and guides link only to files that it has", () => {
  const guides = readdirSync(`${installed}/dist/docs`).map((file) => `dist/docs/${file}`);
  assert.ok(guides.includes('dist/docs/kit.md'));
  for (const file of ['README.md', ...guides]) {
    for (const [, path] of readFileSync(`${installed}/${file}`, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g))
      assert.ok(existsSync(resolve(installed, file, '..', path)), `${file}: ${path}`);
  }
});

test('the rules work in Node', () => {
  const script = `import { findRules, replay } from 'pairs-elements/rules';
    const { recording } = ${readFileSync('test/fixtures/recordings/pairs.json', 'utf8')};
    const rules = findRules(recording.game, recording.rules);
    console.log(rules.outcome(replay(rules, recording)).score);`;
  assert.equal(run('--input-type=module', '--eval', script), '7915');
});

test('the classes come unregistered', async (t) => {
  writeFileSync(
    `${app}/classes.js`,
    `import * as all from 'pairs-elements/classes'; import { PairsBoard } from 'pairs-elements/pairs-board/class'; document.title = all.PairsBoard === PairsBoard;`,
  );
  const page = await openApp(t, 'classes.js');
  assert.deepEqual([await page.title(), await registered(page)], ['true', []]);
});

test('the guides pass their type checkers, and wrong properties and events do not', () => {
  assert.equal(run(resolve('node_modules/vue-tsc/bin/vue-tsc.js')), '');
  assert.match(
    run(resolve('node_modules/svelte-check/bin/svelte-check'), '--no-tsconfig', '--output=machine'),
    / 0 ERRORS/,
  );
});

for (const [entry, tags] of [
  [
    'react/main.tsx',
    [
      'pairs-board',
      'pairs-button',
      'pairs-card',
      'pairs-card-face',
      'pairs-card-grid',
      'pairs-dialog',
      'pairs-playback',
      'score-table',
    ],
  ],
  ['vue/main.ts', listTags()],
  ['svelte/main.ts', listTags()],
]) {
  test(`the guide's ${entry} builds and plays`, async (t) => {
    const page = await openApp(t, entry);
    await expectToPlay(page);
    assert.deepEqual(await registered(page), tags);
  });
}

test("the guide's React app renders on a server, hydrates and plays", async (t) => {
  const outfile = `${app}/react/server.mjs`;
  await build({
    entryPoints: [`${app}/react/server.tsx`],
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
  });
  const html = run('--input-type=module', '--eval', `console.log((await import('./react/server.mjs')).html)`);
  assert.match(html, /<pairs-board/);
  const page = await openApp(t, 'react/client.tsx', `${html}<script src="main.js"></script>`);
  await expectToPlay(page);
  // React reports a mismatch there.
  assert.deepEqual(
    (await page.consoleMessages()).filter((message) => message.type() === 'error').map(String),
    [],
  );
});

test("the guide's pre-rendered page shows with scripts off, and plays with them on", async (t) => {
  run('pre-rendering/render.mjs');
  const html = readFileSync(`${app}/index.html`, 'utf8');
  const still = await openApp(t, 'pre-rendering/main.js', html, { javaScriptEnabled: false });
  await button(still, 'Start the game').waitFor();
  await expectToPlay(await openApp(t, 'pre-rendering/main.js', html));
});

test("the guide's plain page plays", async (t) => {
  const html = readFileSync(`${app}/plain-html/index.html`, 'utf8').replaceAll(
    'https://arcade.example/elements',
    '',
  );
  const url = await serveFiles(t, (path) => fromFolder(`${installed}/dist`)(path) ?? html);
  const page = await openPage(t, url, { reducedMotion: 'reduce' });
  await page.goto('/');
  await expectToPlay(page);
});

// Here, because packing is slow.
testGuide(app);

test('a language is one import, which a bundler keeps and a server renders in', async () => {
  const contents = "import 'pairs-elements/locales/fr'; import 'pairs-elements/pairs-card';";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: app },
    bundle: true,
    write: false,
    charset: 'utf8',
  });
  assert.match(outputFiles[0].text, /face cachée/);
  const render = `${contents}
    import { html, render } from '@lit-labs/ssr';
    import { preRenderIn } from 'pairs-elements/kit';
    import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
    preRenderIn('fr');
    console.log(collectResultSync(render(html\`<pairs-card number="3"></pairs-card>\`)));`;
  assert.match(run('--input-type=module', '--eval', render), /Carte 3, face cachée/);
});

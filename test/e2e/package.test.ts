import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { before, test } from 'node:test';
import { build } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';
import { listTags } from '../../components/build/elements.js';
import { serveFiles } from '../support/file-server.js';
import { installElements } from '../support/package.js';
import { scratchFolder } from '../support/scratch.js';
import { publicSurface } from '../support/surface.js';
import { clearLevels } from './pairs-player.js';
import { openPage } from './support.js';

const app = scratchFolder();
const installed = `${app}/node_modules/pairs-elements`;
const readJson = (path) => JSON.parse(readFileSync(`${installed}/${path}`, 'utf8'));

before(() => {
  installElements(app, 'react', 'react-dom', 'vue', '@types');
  cpSync('test/fixtures/apps', app, { recursive: true });
});

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: app, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim();
}

const vuePlugin = {
  name: 'vue',
  setup(bundler) {
    bundler.onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const templateParseOptions = { isCustomElement: (tag) => tag.includes('-') };
      const { descriptor } = parse(readFileSync(path, 'utf8'), { templateParseOptions });
      return {
        loader: 'ts',
        contents: compileScript(descriptor, { id: 'app', inlineTemplate: true }).content,
      };
    });
  },
};

async function openApp(t, entry) {
  const { outputFiles } = await build({
    entryPoints: [`${app}/${entry}`],
    bundle: true,
    write: false,
    minify: true,
    plugins: [vuePlugin],
  });
  const html = '<!doctype html><meta charset="utf-8"><body><script src="app.js"></script>';
  const page = await openPage(
    t,
    await serveFiles(t, (path) => (path === '/app.js' ? outputFiles[0].text : html)),
    { reducedMotion: 'reduce' },
  );
  await page.goto('/');
  return page;
}

const registered = (page) =>
  page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), listTags());

test('it depends on lit alone, and describes every element to editors', () => {
  assert.deepEqual(Object.keys(readJson('package.json').dependencies), ['lit']);
  const declarations = readJson('dist/custom-elements.json').modules.flatMap(
    (module) => module.declarations ?? [],
  );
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
  assert.deepEqual(
    readJson('dist/vscode.html-custom-data.json').tags.map(({ name }) => name),
    listTags(),
  );
  assert.deepEqual(
    readJson('dist/web-types.json').contributions.html.elements.map(({ name }) => name),
    listTags(),
  );
});

test('every name that release 1 offered is still there', async () => {
  const offered = new Set(await publicSurface(installed));
  const promised = readFileSync('test/fixtures/release-1/surface.txt', 'utf8').trim().split('\n');
  assert.deepEqual(
    promised.filter((name) => !offered.has(name)),
    [],
  );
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

test('both apps pass the type checker, and wrong properties and events do not', () => {
  assert.equal(run(resolve('node_modules/vue-tsc/bin/vue-tsc.js')), '');
});

for (const [entry, tags] of [
  [
    'react.tsx',
    ['pairs-board', 'pairs-button', 'pairs-card', 'pairs-card-grid', 'pairs-dialog', 'score-table'],
  ],
  ['vue.ts', listTags()],
]) {
  test(`the app ${entry} builds and plays`, async (t) => {
    const page = await openApp(t, entry);
    await clearLevels(page, 1);
    await page.getByText(/^Scored \d+$/).waitFor();
    assert.deepEqual(await registered(page), tags);
  });
}

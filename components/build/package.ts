// Fills `components/dist`, which is what `npm pack` ships.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vsCodeData, webTypes } from './editor-data.js';
import { elementFolders } from './elements.js';
import { COMPONENTS } from './files.js';
import { jsxTypes, vueTypes } from './framework-types.js';
import { describeElements } from './manifest.js';
import { sharedFiles } from './shared-files.js';

const at = (path: string): string => join(COMPONENTS, path);
const elements = describeElements();
const packageJson = JSON.parse(readFileSync(at('package.json'), 'utf8')) as { name: string; version: string };

rmSync(at('dist'), { recursive: true, force: true });
const tsc = [at('../node_modules/typescript/bin/tsc'), '--project', at('build/tsconfig.package.json')];
execFileSync(process.execPath, tsc, { stdio: ['ignore', 2, 2] });
copyFileSync(at('../LICENSE'), at('LICENSE'));

// An element's entries go by its tag, wherever its folder is.
for (const [tag, folder] of elementFolders()) {
  mkdirSync(at(`dist/${tag}`));
  for (const name of [tag, 'define']) {
    for (const ending of ['js', 'd.ts'])
      writeFileSync(at(`dist/${tag}/${name}.${ending}`), `export * from '../${folder}/${name}.js';\n`);
  }
}

const files = {
  ...(await sharedFiles(elements)),
  'vscode.html-custom-data.json': JSON.stringify(vsCodeData(elements), null, 2),
  'web-types.json': JSON.stringify(webTypes(elements, packageJson), null, 2),
  'jsx.d.ts': jsxTypes(elements),
  'jsx.js': '// Types only.\n',
  'vue.d.ts': vueTypes(elements),
  'vue.js': '// Types only.\n',
};
for (const [name, content] of Object.entries(files)) writeFileSync(at(`dist/${name}`), content);

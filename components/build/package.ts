// Fills `components/dist`, which is what `npm pack` ships.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';
import { elementFolders } from './elements.js';
import { COMPONENTS } from './files.js';
import { jsxTypes, svelteTypes, vueTypes } from './framework-types.js';
import { ELEMENT_LOCALES, readJsonFiles } from './locales.js';
import { describeElements } from './manifest.js';
import { CHAPTERS, readChapter } from './manual.js';
import { sharedFiles } from './shared-files.js';

const at = (path: string): string => join(COMPONENTS, path);
const elements = describeElements();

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

for (const [code, translation] of Object.entries(readJsonFiles(ELEMENT_LOCALES))) {
  mkdirSync(at(`dist/locales/${code}`), { recursive: true });
  writeFileSync(at(`dist/locales/${code}.d.ts`), 'export {};\n');
  writeFileSync(
    at(`dist/locales/${code}.js`),
    `import { addLanguage } from '../elements/core/language.js';\naddLanguage('${code}', ${JSON.stringify(translation)});\n`,
  );
}

mkdirSync(at('dist/docs'));
for (const chapter of CHAPTERS)
  writeFileSync(
    at(`dist/docs/${chapter}.md`),
    readChapter(chapter, (linked) => `${linked}.md`),
  );

const shared = await sharedFiles(elements);
const manifest = JSON.parse(shared['custom-elements.json'] ?? '') as Parameters<typeof getWebTypesData>[0];

const files = {
  ...shared,
  // TypeScript refuses to import a file that has no types. What a stylesheet exports is up to the bundler.
  'stylesheet.d.ts': 'declare const stylesheet: any;\nexport default stylesheet;\n',
  'pairs-elements.d.ts': "import './index.js';\n",
  'vscode.html-custom-data.json': getVsCodeHtmlCustomData(manifest, {}),
  'vscode.css-custom-data.json': getVsCodeCssCustomData(manifest, {}),
  // This takes the package's name and version from the working folder, which `npm pack` makes `components`.
  'web-types.json': getWebTypesData(manifest, {}),
};
for (const [name, content] of Object.entries(files)) writeFileSync(at(`dist/${name}`), content);

for (const [entry, types] of Object.entries({ jsx: jsxTypes, vue: vueTypes, svelte: svelteTypes })) {
  writeFileSync(at(`dist/${entry}.d.ts`), types(elements));
  writeFileSync(at(`dist/${entry}.js`), '// Types only.\nexport {};\n');
}

// Every public name, one to a line, read from what is really built and packed.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import ts from 'typescript';
import { readTokens } from '../../components/build/tokens.js';
import { ALL_RULES, BUILT_IN } from '../../components/rules/registry.js';
import { createApp } from '../../server/app.js';
import { VARIABLES } from '../../server/config.js';
import { builtRoutes } from './built-routes.js';
import { ServedCatalogue } from '../../server/games/served-catalogue.js';
import { LIMITS } from '../../server/limits.js';
import { TRANSLATED } from '../../site/build/languages.js';
import { CLI } from './server-process.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const named = (kind, names) => names.map((name) => `${kind} ${name}`);

const MANIFEST_LISTS = {
  attribute: 'attributes',
  member: 'members',
  event: 'events',
  slot: 'slots',
  part: 'cssParts',
};

function packageExports(installed, tags) {
  const { resolve } = createRequire(`${installed}/`);
  const stemsOf = (entry) => (entry.startsWith('./locales/') ? TRANSLATED.map(({ code }) => code) : tags);
  const entries = Object.entries(readJson(`${installed}/package.json`).exports)
    .filter(([, target]) => target)
    .flatMap(([entry]) =>
      entry.includes('*') ? stemsOf(entry).map((stem) => entry.replace('*', stem)) : entry,
    )
    .map((entry) => entry.replace('.', 'pairs-elements'));
  const typesOf = (entry) => resolve(entry).replace(/\.js$/, '.d.ts');
  const typed = entries.filter((entry) => typesOf(entry).endsWith('.d.ts') && existsSync(typesOf(entry)));
  const program = ts.createProgram(typed.map(typesOf), { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const exportsOf = (entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry))));
  return [
    ...named('entry', entries),
    ...typed.flatMap((entry) => exportsOf(entry).map(({ name }) => `export ${entry} ${name}`)),
  ];
}

async function elements(installed, declarations) {
  const { resolve } = createRequire(`${installed}/`);
  const classes = await import(pathToFileURL(resolve('pairs-elements/classes')).href);
  return declarations.flatMap((element) => [
    `element ${element.tagName}`,
    ...Object.entries(MANIFEST_LISTS).flatMap(([kind, list]) =>
      element[list].map(({ name }) => `${kind} ${element.tagName} ${name || '(default)'}`),
    ),
    ...named(`wording ${element.tagName}`, Object.keys(new classes[element.name]().phrases?.english ?? {})),
  ]);
}

function routes() {
  const services = { catalogue: new ServedCatalogue(ALL_RULES, []), secret: 'unused', limits: LIMITS };
  const app = createApp({ services, siteDir: 'dist/site', log: pino(), trustProxy: 0 });
  const stack = app.middleware.flatMap(({ router }) => router?.stack ?? []);
  const files = readdirSync('dist/site/public', { recursive: true }).map((file) =>
    file.replaceAll('\\', '/'),
  );
  return [
    ...stack.flatMap(({ methods, path }) => methods.map((method) => `route ${method} ${path}`)),
    ...named('page', builtRoutes('dist/site', 'guest')),
    ...named(
      'file',
      files.filter((file) => /^(?!assets\/).*\.(?!br$|gz$)\w+$/.test(file)),
    ),
  ];
}

function commandLine() {
  const help = execFileSync(process.execPath, [CLI, '--help'], { encoding: 'utf8' });
  const { bin, scripts } = readJson('package.json');
  return [
    ...named('program', Object.keys(bin)),
    ...named('command', help.match(/(?<=^ {2})[a-z][\w-]+|--\w+/gm)),
    ...named('setting', VARIABLES),
    ...named('script', Object.keys(scripts)),
  ];
}

/** `installed` is the folder of the packed `pairs-elements`. */
export async function publicSurface(installed) {
  const declarations = readJson(`${installed}/dist/custom-elements.json`)
    .modules.flatMap((module) => module.declarations ?? [])
    .filter(({ tagName }) => tagName);
  const themes = readFileSync(`${installed}/dist/themes.css`, 'utf8').match(/(?<=theme=['"]?)[\w-]+/g);
  const names = [
    ...packageExports(
      installed,
      declarations.map(({ tagName }) => tagName),
    ),
    ...(await elements(installed, declarations)),
    ...readTokens().map(({ name }) => `token ${name}`),
    ...named('theme', themes),
    ...BUILT_IN.games.flatMap(({ game, boards }) => boards.map(({ id }) => `board ${game} ${id}`)),
    ...routes(),
    ...commandLine(),
  ];
  return [...new Set(names)].sort();
}

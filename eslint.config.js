import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import packageJson from './package.json' with { type: 'json' };
import { TOO_NEW } from './test/support/too-new.js';

/** Forbids the imports that match a pattern. */
const forbid = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });
const NO_SQL = { regex: '^(kysely|pg|@photostructure/sqlite)$', message: 'SQL lives in server/store alone.' };
const ONLY_RULES = {
  regex: '/site/|/components/(?!rules/|protocol/|elements/core/message\\.js)',
  message: 'The server imports only the rules, the protocol, and the format of phrases.',
};
const NO_REGISTRY = { regex: '/rules/(registry|index)\\.js', message: 'The server is handed its games.' };

/** The compatibility plugin misses static members such as `URL.canParse`, and inherited ones such as `checkVisibility`. */
const TOO_NEW_MEMBERS = TOO_NEW.flatMap(([object, member]) => {
  const [name, kind] = member.split('_');
  const isInherited = !kind && ['Node', 'Element', 'HTMLElement'].includes(object);
  if (kind !== 'static' && !isInherited) return [];
  const message = 'The oldest supported browsers do not have this.';
  return {
    selector: `MemberExpression[property.name="${name}"]${kind ? `[object.name="${object}"]` : ''}`,
    message,
  };
});

/** Lets a folder of `components` import only itself and some others. */
const zone = (folder, allowed, message) => ({
  target: `components/${folder}`,
  from: 'components',
  except: [folder, ...allowed],
  message,
});
const foldersIn = (folder) => readdirSync(folder).filter((name) => !name.includes('.'));
const PUBLIC_ENTRIES = [
  'kit/index.ts',
  'rules/index.ts',
  ...foldersIn('components/elements')
    .filter((tag) => tag !== 'core')
    .map((tag) => `elements/${tag}/define.ts`),
];
const COMPONENT_ZONES = [
  zone('styles', [], 'Styles know no element.'),
  zone('platform', ['rules'], 'The clock and storage know nothing of what uses them.'),
  zone('client', ['rules', 'platform', 'protocol'], 'The client knows no element.'),
  zone('elements', ['rules', 'platform', 'styles'], 'Elements know nothing of the kit or the games.'),
  zone('kit', ['rules', 'platform', 'styles', 'elements'], 'The kit knows no game.'),
  zone('protocol', ['rules'], 'The protocol is types, and names only the rules.'),
  zone(
    'connect',
    ['rules', 'platform', 'protocol', 'client', 'styles', 'elements', 'kit', 'games'],
    'A room knows nothing of the build.',
  ),
  ...foldersIn('components/games').map((game) =>
    zone(
      `games/${game}`,
      [`rules/${game}`, ...PUBLIC_ENTRIES],
      'A game has its own rules, and what an outsider has.',
    ),
  ),
];
const SITE_ZONES = [
  {
    target: ['site/scripts', 'site/pages'],
    from: 'site/build',
    message: 'The build does not run in a browser.',
  },
  { target: 'site/scripts', from: 'site/pages', message: 'What pages share knows no page.' },
  ...foldersIn('site/pages').map((page) => ({
    target: `site/pages/${page}`,
    from: 'site/pages',
    except: [page],
    message: 'What two pages need goes in site/scripts.',
  })),
];

export default defineConfig(
  globalIgnores(['**/dist/', '**/*.generated.ts', 'data/']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{components,server,site}/**/*.{js,ts}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.js'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      // Lit calls a template's listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['{components,server,site}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['components/**/*.ts'],
    ignores: ['components/{build,rules}/**'],
    extends: [lit.configs['flat/recommended'], litA11y.configs.recommended, wc.configs['flat/recommended']],
    rules: {
      ...forbid({
        regex: '^(?!\\.|lit(/|$))|/(site|server|build)/',
        message: 'Elements import Lit and each other.',
      }),
      'no-restricted-globals': ['error', 'fetch', 'XMLHttpRequest', 'cookieStore'],
      'no-restricted-properties': ['error', { object: 'document', property: 'cookie' }],
      // It cannot see that <pairs-button> is a button. The tests press real keys and run axe instead.
      'lit-a11y/click-events-have-key-events': 'off',
    },
  },
  {
    files: ['components/client/request.ts'],
    rules: { 'no-restricted-globals': ['error', 'XMLHttpRequest', 'cookieStore'] },
  },
  {
    files: ['components/{styles,platform,protocol,client,elements,kit,games,connect}/**/*.ts'],
    rules: { 'import-x/no-restricted-paths': ['error', { zones: COMPONENT_ZONES }] },
  },
  {
    files: ['{components,site/scripts,site/pages}/**/*.ts'],
    ignores: ['components/build/**'],
    plugins: { tscompat },
    rules: {
      'tscompat/tscompat': ['error', { browserslist: packageJson.browserslist }],
      'no-restricted-syntax': ['error', ...TOO_NEW_MEMBERS],
    },
  },
  {
    files: ['components/rules/**/*.ts'],
    languageOptions: { globals: Object.fromEntries(Object.keys(globals.node).map((name) => [name, 'off'])) },
    rules: {
      'import-x/no-restricted-paths': [
        'error',
        { zones: [{ target: 'components/rules', from: '.', except: ['components/rules'] }] },
      ],
      'import-x/no-nodejs-modules': 'error',
      // With no globals declared, this forbids the DOM, Node and timers.
      'no-undef': 'error',
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['site/{scripts,pages}/**/*.ts'],
    extends: [lit.configs['flat/recommended']],
    rules: {
      'import-x/no-restricted-paths': ['error', { zones: SITE_ZONES }],
      ...forbid(
        { regex: '/server/', message: 'Pages know the server only by its protocol.' },
        {
          regex:
            '\\./components/(?!rules/|platform/|client/|connect/(fetch-game|ranking|wake-lock)\\.js|styles/css\\.js|(kit/)?index\\.js|(elements|games|connect)/[\\w-]+/define\\.js|elements/pairs-card-face/writing\\.js|elements/core/(add-script|seed|stray-taps|translators|language|message)\\.js)',
          allowTypeImports: true,
          message:
            'Pages use the public entries of the elements, the rules, safe storage, seeds, languages, how a text is written, and the guard against stray taps.',
        },
      ),
    },
  },
  { files: ['server/**/*.ts'], rules: forbid(ONLY_RULES, NO_SQL, NO_REGISTRY) },
  { files: ['server/games/load.ts'], rules: forbid(ONLY_RULES, NO_SQL) },
  {
    files: ['server/routes/**/*.ts'],
    rules: forbid(ONLY_RULES, NO_SQL, NO_REGISTRY, { regex: '/store/', message: 'Routes call use cases.' }),
  },
  {
    files: ['server/use-cases/**/*.ts'],
    rules: forbid(ONLY_RULES, NO_SQL, NO_REGISTRY, {
      regex: 'koa|/(http|routes)/',
      message: 'Use cases know nothing of HTTP.',
    }),
  },
  {
    files: ['server/store/**/*.ts'],
    rules: forbid(ONLY_RULES, {
      regex: '/(use-cases|http|routes)/',
      message: 'The store is the lowest layer.',
    }),
  },
);

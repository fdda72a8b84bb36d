// Plain JavaScript with no dependencies: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');

/** What each part of `dist` is built from. */
export const SOURCES = {
  site: [
    'components',
    'site',
    'eleventy.config.js',
    'package-lock.json',
    // The reference shows some of the docs, and the site translates the server's phrases.
    'docs',
    'server/refusal-phrases.ts',
    'server/use-cases/rooms/made-up-names.ts',
    'server/use-cases/rooms/sheet-phrases.ts',
    // The site's icons are drawn as the server draws a brand's.
    'server/http/web-manifest.ts',
    'server/brands/markup.ts',
    // The deck maker removes a sound's tags as the server does.
    'server/media/copy-sound.js',
  ],
  server: ['components', 'server', 'package.json', 'package-lock.json'],
};

/** Listed by name, so that no database or secret that lies beside the source is ever among them. */
const PROJECT = [
  'components',
  'server',
  'site',
  'test',
  'docs',
  '.ci',
  'README.md',
  'CHANGELOG.md',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'eleventy.config.js',
  'eslint.config.js',
  'stylelint.config.js',
  '.gitattributes',
  '.gitignore',
  '.prettierrc.json',
  '.prettierignore',
];

/** @typedef {{ version?: string, dependencies?: object, devDependencies?: object }} Manifest */

/** @param {string} path */
function readJson(path) {
  const file = join(ROOT, path);
  return existsSync(file) ? /** @type {unknown} */ (JSON.parse(readFileSync(file, 'utf8'))) : {};
}

/** @param {string} command */
function npm(command) {
  // Through a shell, because on Windows npm is a batch file.
  const { status } = spawnSync(`npm ${command}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

export function installIfNeeded() {
  const { packages } = /** @type {{ packages: Record<string, Manifest> }} */ (readJson('package-lock.json'));
  const wanted = Object.keys({ ...packages['']?.dependencies, ...packages['']?.devDependencies });
  const isInstalled = wanted.every((name) => {
    const { version } = /** @type {Manifest} */ (readJson(`node_modules/${name}/package.json`));
    return version === packages[`node_modules/${name}`]?.version;
  });
  if (isInstalled) return;
  console.error('Installing packages.');
  npm('ci --include=dev --no-audit --no-fund');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourceFiles(path) {
  if (
    /(^|\/)(dist|node_modules)$|\.generated\.ts$|\.tgz$|\/LICENSE$/.test(path) ||
    !existsSync(join(ROOT, path))
  )
    return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => sourceFiles(`${path}/${name}`));
}

export const projectFiles = () => PROJECT.flatMap(sourceFiles);

/** Builds each part whose sources have changed since it was last built. */
export function buildIfNeeded() {
  for (const [part, sources] of Object.entries(SOURCES)) {
    const hash = createHash('sha256');
    for (const path of sources.flatMap(sourceFiles).sort())
      hash.update(path).update(readFileSync(join(ROOT, path)));
    const fingerprint = hash.digest('hex');
    const stamp = join(ROOT, `dist/${part}-built-from`);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) continue;
    console.error(`Building the ${part}.`);
    // A build that fails half way must not pass for the one before it.
    rmSync(stamp, { force: true });
    npm(`run --silent build:${part}`);
    writeFileSync(stamp, fingerprint);
  }
}

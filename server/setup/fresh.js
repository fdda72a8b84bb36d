// Plain JavaScript with no dependencies: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');
const STAMP = join(ROOT, 'dist/built-from');
const SOURCES = ['components', 'server', 'site', 'eleventy.config.js', 'package.json', 'package-lock.json'];
/** The reference shows it. */
const GUIDE = 'docs/write-a-game.md';
const THE_REST = [
  'test',
  'docs',
  '.ci',
  'README.md',
  'LICENSE',
  'tsconfig.json',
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
  console.error('Installing packages. On Node 20, SQLite takes a minute or two where it has to be compiled.');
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

/** Listed by name, so that no database or secret that lies beside the source is ever among them. */
export const projectFiles = () => [...SOURCES, ...THE_REST].flatMap(sourceFiles);

export function buildIfNeeded() {
  const hash = createHash('sha256');
  for (const path of [...SOURCES, GUIDE].flatMap(sourceFiles).sort())
    hash.update(path).update(readFileSync(join(ROOT, path)));
  const fingerprint = hash.digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint) return;
  console.error('Building the arcade.');
  npm('run --silent build');
  writeFileSync(STAMP, fingerprint);
}

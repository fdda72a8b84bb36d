// `npm test` runs the quick suite, on SQLite. `npm run test:all` runs every test, on PostgreSQL too.
// Given words, as in `npm test -- nickname e2e/`, either runs the files whose paths contain one, from any suite.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import '../components/build/generate.js';
import { buildIfNeeded } from '../server/setup/fresh.js';
import { startPostgres } from './support/postgres.js';
import { findProgram } from './support/programs.js';
import { scratchFolder } from './support/scratch.js';

const QUICK_SUITE = ['rules/', 'client/', 'site/', 'server/', 'components/', 'e2e/main-job'];

const { values: flags, positionals: words } = parseArgs({
  options: { all: { type: 'boolean' }, name: { type: 'string' } },
  allowPositionals: true,
});

function isChosen(file) {
  if (words.length) return words.some((word) => file.includes(word));
  return flags.all || QUICK_SUITE.some((start) => file.startsWith(`test/${start}`));
}

const files = readdirSync('test', { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && isChosen(file))
  .sort();
const within = (...folders) =>
  files.filter((file) => folders.some((folder) => file.startsWith(`test/${folder}/`)));

const inNode = within('rules', 'client', 'site', 'server', 'e2e');
const inBrowsers = within('components');

/** Starting a process and its browser takes seconds, so the files are dealt out among a few. Gives an entry for each. */
function batches(testFiles) {
  const folder = scratchFolder();
  const largestFirst = testFiles.toSorted((one, other) => statSync(other).size - statSync(one).size);
  const count = Math.min(testFiles.length, flags.all ? 9 : 3);
  return Array.from({ length: count }, (_, batch) => {
    const dealt = largestFirst.filter((_, index) => index % count === batch);
    const entry = join(folder, `${batch}.mjs`);
    writeFileSync(entry, dealt.map((file) => `import ${JSON.stringify(pathToFileURL(file))};\n`).join(''));
    return entry;
  });
}

async function runInNode(testFiles) {
  if (!testFiles.length) return true;
  const options = [
    '--import=tsx',
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=3',
    '--test-timeout=1800000',
    ...(flags.name ? [`--test-name-pattern=${flags.name}`] : []),
  ];
  const [code] = await once(
    spawn(process.execPath, [...options, ...batches(testFiles)], { stdio: 'inherit' }),
    'exit',
  );
  return code === 0;
}

async function runInBrowsers(testFiles) {
  if (!testFiles.length) return true;
  const { startTestRunner } = await import('@web/test-runner');
  const { default: config } = await import('./web-test-runner.config.js');
  config.testFramework.config.grep = flags.name;
  const runner = await startTestRunner({
    config: { ...config, files: testFiles, staticLogging: true },
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
  });
  return new Promise((resolve) => runner.on('stopped', resolve));
}

if (!inNode.length && !inBrowsers.length)
  throw new Error(`No test file's path contains ${words.join(' or ')}.`);
if (within('server', 'e2e').length) buildIfNeeded();
if (within('components', 'e2e').length) {
  const { chromePath } = await import('./support/browsers.js');
  // Chromium with no windows of its own, which takes about half the time.
  process.env.CHROME_PATH ||= findProgram('chromium-headless-shell') ?? '';
  process.env.CHROME_PATH = chromePath();
  console.log(`Using the browser at ${process.env.CHROME_PATH}.`);
}

const postgres = flags.all && within('server').length ? await startPostgres() : undefined;
process.env.TEST_DATABASE_URL = postgres?.url ?? '';
const results = await Promise.all([
  runInNode(inNode).finally(() => postgres?.remove()),
  runInBrowsers(inBrowsers),
]);
const passed = results.every(Boolean);

console.log(passed ? 'All tests passed.' : 'Some tests failed: see above.');
process.exit(passed ? 0 : 1);

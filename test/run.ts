// `npm test` runs every test; `npm test -- nickname e2e/` only the files whose paths contain one of the words.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startTestRunner } from '@web/test-runner';
import { chromePath } from './support/browsers.js';
import { startPostgres } from './support/postgres.js';
import { findProgram } from './support/programs.js';
import { scratchFolder } from './support/scratch.js';

const BATCHES = 9;

const words = process.argv.slice(2);
const files = readdirSync('test', { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && (!words.length || words.some((word) => file.includes(word))))
  .sort();
const within = (...folders) =>
  files.filter((file) => folders.some((folder) => file.startsWith(`test/${folder}/`)));

/** Starting a process and its browser takes seconds, so the files are dealt out among a few. Gives an entry for each. */
function batches(testFiles) {
  const folder = scratchFolder();
  const largestFirst = testFiles.toSorted((one, other) => statSync(other).size - statSync(one).size);
  return largestFirst.slice(0, BATCHES).map((_, batch) => {
    const dealt = largestFirst.filter((_, index) => index % BATCHES === batch);
    const entry = join(folder, `${batch}.mjs`);
    writeFileSync(entry, dealt.map((file) => `import ${JSON.stringify(pathToFileURL(file))};\n`).join(''));
    return entry;
  });
}

async function runInNode(testFiles) {
  if (!testFiles.length) return true;
  const flags = [
    '--import=tsx',
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=3',
    '--test-timeout=1800000',
  ];
  const [code] = await once(
    spawn(process.execPath, [...flags, ...batches(testFiles)], { stdio: 'inherit' }),
    'exit',
  );
  return code === 0;
}

async function runInBrowsers(testFiles) {
  if (!testFiles.length) return true;
  const { default: config } = await import('./web-test-runner.config.js');
  const runner = await startTestRunner({
    config: { ...config, files: testFiles, staticLogging: true },
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
  });
  return new Promise((resolve) => runner.on('stopped', resolve));
}

if (!files.length) throw new Error(`No test file's path contains ${words.join(' or ')}.`);
if (within('components', 'e2e').length) {
  // Chromium with no windows of its own, which takes about half the time.
  process.env.CHROME_PATH ||= findProgram('chromium-headless-shell') ?? '';
  process.env.CHROME_PATH = chromePath();
  console.log(`Using the browser at ${process.env.CHROME_PATH}.`);
}

const postgres = within('server').length ? await startPostgres() : undefined;
if (postgres) process.env.TEST_DATABASE_URL = postgres.url;
else if (within('server').length)
  console.log('Skipping the tests that need PostgreSQL, which is not installed.');
const [passedInNode, passedInBrowsers] = await Promise.all([
  runInNode(within('rules', 'site', 'server', 'e2e')).finally(() => postgres?.remove()),
  runInBrowsers(within('components')),
]);

console.log(passedInNode && passedInBrowsers ? 'All tests passed.' : 'Some tests failed: see above.');
process.exit(passedInNode && passedInBrowsers ? 0 : 1);

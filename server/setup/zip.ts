// `npm run zip`: the source and assets as one archive, with a short README of its own.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { type Zippable, zipSync } from 'fflate';
import { readConfig } from '../config.js';
import { OperatorError } from '../refusal.js';
import { projectFiles } from './fresh.js';

const archive = process.argv[2] ?? 'pairs-arcade.zip';
const UNIX = 3;

try {
  const { publicUrl } = readConfig(process.env);
  if (!publicUrl) throw new OperatorError('PUBLIC_URL must be set to the address that the README links to.');
  const files: Zippable = {};
  for (const path of projectFiles()) {
    files[path === 'README.md' ? 'MANUAL.md' : path] = [
      readFileSync(path),
      { os: UNIX, attrs: statSync(path).mode << 16 },
    ];
  }
  files['README.md'] = Buffer.from(
    readFileSync('server/setup/hand-in.md', 'utf8').replace('PUBLIC_URL', () => `<${publicUrl}>`),
  );
  writeFileSync(archive, zipSync(files));
  console.log(`The archive is ${archive}.`);
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}

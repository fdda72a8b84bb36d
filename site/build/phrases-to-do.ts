// `npm run phrases -- <code> [elements|site]`: prints the English that a language lacks, and then its faults.
import { join, relative } from 'node:path';
import { readJsonFiles } from '../../components/build/locales.js';
import { CATALOGUES, lacking, proofread } from './proofread.js';

const [code = '', only] = process.argv.slice(2);
const chosen = Object.entries(CATALOGUES).filter(([name]) => !only || name === only);

if (!/^[a-z]{2,3}(-[A-Za-z]{2,4})*$/.test(code) || !chosen.length) {
  console.error(
    'Give a language, and if you like one of its files: npm run phrases -- pt-BR [elements|site]',
  );
  process.exit(2);
}

for (const [, { folder, english }] of chosen) {
  const translation = readJsonFiles(folder)[code] ?? {};
  const file = relative('.', join(folder, `${code}.json`));
  // Only the JSON goes to the standard output, so that it can start a new file.
  console.error(`${file} lacks:`);
  console.log(JSON.stringify(lacking(translation, english), null, 2));
  for (const fault of proofread(code, translation, english)) {
    console.error(`${file}: ${fault}`);
    process.exitCode = 1;
  }
}

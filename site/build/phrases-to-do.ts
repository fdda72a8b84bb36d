// `npm run phrases -- <code> [file…]`: takes in the files' phrases, and then prints what the language still needs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonFiles } from '../../components/build/locales.js';
import type { Translation } from '../../components/elements/core/language.js';
import { CATALOGUES, lacking, merged, neededForms, notesOn, proofread } from './proofread.js';

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function readAddition(file: string): Translation {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Translation;
  } catch (error) {
    return refuse(`${file} cannot be read: ${(error as Error).message}`);
  }
}

const [code = '', ...files] = process.argv.slice(2);
if (!/^[a-z]{2,3}(-[A-Za-z]{2,4})*$/.test(code) || code === 'en')
  refuse('Give a language other than English, and any files to take in: npm run phrases -- pt-BR new.json');

const catalogues = Object.values(CATALOGUES);
const english = Object.assign({}, ...catalogues.map((each) => each.english)) as Translation;
const stored = (): Translation[] => catalogues.map(({ folder }) => readJsonFiles(folder)[code] ?? {});

if (files.length) {
  const sources = [...stored(), ...files.map(readAddition)];
  for (const { folder, english: own } of catalogues)
    writeFileSync(join(folder, `${code}.json`), `${JSON.stringify(merged(own, sources), null, 2)}\n`);
  for (const [book, phrases] of sources.flatMap((source) => Object.entries(lacking(english, source))))
    console.error(`Left out, as the English has no such phrase: ${book}: ${Object.keys(phrases).join(' ')}`);
}

const translation = Object.assign({}, ...stored()) as Translation;
const missing = lacking(translation, english);
const faults = proofread(code, translation, english);
const count = Object.values(missing).flatMap((book) => Object.keys(book)).length;

// Only the JSON goes to the standard output, so that it can start a file.
if (count) {
  console.log(JSON.stringify(missing, null, 1));
  console.error(
    [`Plural forms: ${neededForms(new Intl.PluralRules(code)).join(', ')}`, ...notesOn(missing)].join('\n'),
  );
}
for (const fault of faults) {
  const [book = '', key = ''] = fault.split(/[. ]/);
  const source = english[book]?.[key];
  console.error(`Wrong: ${fault}${source ? `. English: ${source}` : ''}`);
}
console.error(`${code}: ${count} missing, ${faults.length} wrong.`);
process.exitCode = count || faults.length ? 1 : 0;

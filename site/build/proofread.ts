// Holds a language's file to the English that it translates.
import { ELEMENT_LOCALES, elementEnglish } from '../../components/build/locales.js';
import type { Translation } from '../../components/elements/core/language.js';
import { PLACEHOLDER, PLURAL_FORM } from '../../components/elements/core/message.js';
import NOTES from '../phrase-notes.json' with { type: 'json' };
import { SITE_LOCALES, siteEnglish } from './languages.js';

/** A language has a file in each of these folders. */
export const CATALOGUES = {
  elements: { folder: ELEMENT_LOCALES, english: await elementEnglish() },
  site: { folder: SITE_LOCALES, english: siteEnglish() },
};

interface Placeholder {
  readonly name: string;
  /** The names of its forms, if it is a plural. */
  readonly forms?: readonly string[];
}

function placeholdersIn(phrase: string): Placeholder[] {
  return [...phrase.matchAll(PLACEHOLDER)].flatMap(([, name = '', kind, body = '']) => {
    const forms = [...body.matchAll(PLURAL_FORM)];
    const own = { name, forms: kind === 'plural' ? forms.map(([, form = '']) => form) : undefined };
    return [own, ...forms.flatMap(([, , text = '']) => placeholdersIn(text))];
  });
}

/** The plural forms that a language needs beside a phrase's own `=1` and the like. French has one for millions, which may be left out. */
export function neededForms(rules: Intl.PluralRules, exact: readonly string[] = []): string[] {
  const counts = Array.from({ length: 200 }, (_, count) => count).filter(
    (count) => !exact.includes(`=${count}`),
  );
  return [...new Set([...counts.map((count) => rules.select(count)), 'other'])];
}

function* faultsOf(phrase: unknown, english: string, rules: Intl.PluralRules): Generator<string, void, void> {
  if (typeof phrase !== 'string' || !phrase.trim()) return yield 'has no text';
  if (/[{}]/.test(phrase.replace(PLACEHOLDER, '')))
    return yield 'has braces that are not a placeholder or a plural';
  if (/'[{}#]/.test(phrase)) yield "has a ' that ICU would read as a quote: write ’";
  const allowed: readonly string[] = rules.resolvedOptions().pluralCategories;
  const [own, wanted] = [placeholdersIn(phrase), placeholdersIn(english)];
  for (const { name, forms } of wanted) {
    const uses = own.filter((each) => each.name === name);
    if (!uses.length) yield `lacks {${name}}`;
    else if (forms && allowed.length > 1 && !uses.some((use) => use.forms))
      yield `needs a plural of {${name}}`;
  }
  for (const { name, forms } of own) {
    if (!wanted.some((each) => each.name === name)) yield `has {${name}}, which the English has not`;
    if (!forms) continue;
    for (const form of neededForms(rules, forms))
      if (!forms.includes(form)) yield `lacks the plural form "${form}"`;
    for (const form of forms)
      if (!/^=\d+$/.test(form) && !allowed.includes(form))
        yield `has the plural form "${form}", which the language has not`;
  }
}

/** What is wrong with the phrases that a file has, as a line for each. */
export function proofread(code: string, translation: Translation, english: Translation): string[] {
  const rules = new Intl.PluralRules(code);
  return Object.entries(translation).flatMap(([book, phrases]) =>
    Object.entries(phrases).flatMap(([key, phrase]) => {
      const source = english[book]?.[key];
      const faults =
        source === undefined ? ['is not a phrase of the English'] : [...faultsOf(phrase, source, rules)];
      return faults.map((fault) => `${book}.${key} ${fault}`);
    }),
  );
}

/** The English of the phrases that a file does not have. */
export function lacking(translation: Translation, english: Translation): Translation {
  const books = Object.entries(english).flatMap(([book, phrases]) => {
    const missing = Object.entries(phrases).filter(([key]) => translation[book]?.[key] === undefined);
    return missing.length ? [[book, Object.fromEntries(missing)] as const] : [];
  });
  return Object.fromEntries(books);
}

/** The phrases that the English has keys for, in its order. A later source's phrase replaces an earlier one's. */
export function merged(english: Translation, sources: readonly Translation[]): Translation {
  const books = Object.entries(english).flatMap(([book, phrases]) => {
    const all = Object.assign({}, ...sources.map((source) => source[book])) as Translation[string];
    const found = Object.keys(phrases).flatMap((key) =>
      key in all ? [[key, all[key] as string] as const] : [],
    );
    return found.length ? [[book, Object.fromEntries(found)] as const] : [];
  });
  return Object.fromEntries(books);
}

/** What a translator should know about some phrases, and about their books. */
export function notesOn(phrases: Translation): string[] {
  return Object.entries(NOTES).flatMap(([name, note]) => {
    const [book = '', key] = name.split('.');
    return (key ? phrases[book]?.[key] : phrases[book]) ? `${name}: ${note}` : [];
  });
}

// Judges a typed answer. Nothing here asks for a locale, so every device and the server give the same verdict.
import type { DeckFace } from '../deck.js';

export type Closeness = 'right' | 'nearly' | 'wrong';

const APOSTROPHES = /[`´‘’‛′ʹʻʼ׳＇]/g;
const QUOTES = /[“”„«»״]/g;
const DASHES = /[‐‑‒–—−]/g;
/** Spaces, invisible marks, the Arabic letter that only stretches a word, and the marks that pick an emoji's style. */
const SPACING = /[\s\p{Cf}ـ]|\ufe0e|\ufe0f/gu;
const SENTENCE_MARKS = /^[¿¡]+(?=\p{L})|(?<=[\p{L}\p{M}])[.!?。؟।]+$/gu;
/** Unicode's plain form of 10² would be 102. */
const POWER = /(?<=\d)[⁰¹²³⁴-⁹]/g;
/** In these languages the small form of I has no dot. */
const TURKIC = /^(tr|az)\b/i;

/** A comma or a slash between digits is part of a number, and a slash beside one letter is part of a unit. */
const SEPARATOR = /[;；؛、]|(?<!\d)[,，،]|[,，،](?!\d)|\s\/\s|(?<=\p{L}{2})\/(?=\p{L}{2})/u;
const BRACKETED = /[(（][^()（）]*[)）]/g;
const BRACKETS = /[()（）]/g;
/** Brackets that touch a digit or hold a sum, as in Ca(OH)2 and x(x + 1), cannot be left out. */
const FORMULA = /\p{N}\(|\)\p{N}|(?<!\p{L})[a-z\d] ?[-−+×] ?\d*[a-z\d]\)/u;
/** How a Japanese word is read, in brackets after it. */
const READING = /(?<=\p{sc=Han}\p{sc=Hira}* ?[(（])[\p{sc=Hira}\p{sc=Kana}ー]+(?=[)）]$)/u;
/** Words that take each other's place in a phrase, as in "he/she goes". */
const EITHER_WORD = /(?<!\p{L})\p{L}{2,}(?:\/\p{L}{2,})+/u;
/** Short words before another, as in "el/la estudiante", are no answer by themselves. */
const EITHER_ARTICLE = /^\p{L}{2,3}(?:\/\p{L}{2,3})+ \p{L}/u;
const ENDS_A_SENTENCE = /[.!?。！？؟।]\s*$/;
/** With more words than this on one side of a comma, a text is a sentence and not a list. */
const MOST_WORDS = 4;

/** Letters that are typed as others on a keyboard that lacks them, and that Unicode does not take apart. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};
/** In a shorter word, one letter is too much of it. */
const LEAST_LETTERS_FOR_A_SLIP = 3;
const DIGIT = /\p{N}/u;

const tidy = (text: string): string =>
  text
    .replace(APOSTROPHES, "'")
    .replace(POWER, '^$&')
    .normalize('NFKC')
    .replaceAll('\u2044', '/')
    .replace(QUOTES, '"')
    .replace(DASHES, '-')
    .replace(SPACING, '')
    .replace(SENTENCE_MARKS, '');

/** What is left of a text once all that is forgiven has gone. */
export function fold(text: string, lang = ''): string {
  const tidied = tidy(text).replaceAll('İ', 'i');
  const small = (TURKIC.test(lang) ? tidied.replaceAll('I', 'ı') : tidied).toLowerCase();
  return small.replaceAll('ς', 'σ').normalize('NFC');
}

const withoutAccents = (folded: string): string =>
  folded
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');

/** The parts of a list such as "big, large". A sentence is one part. */
function partsOf(text: string): string[] {
  const parts = text.split(SEPARATOR).filter((part) => part.trim());
  const isSentence =
    ENDS_A_SENTENCE.test(text) || parts.some((part) => part.trim().split(/\s+/).length > MOST_WORDS);
  return isSentence ? [text] : parts;
}

function withEitherWord(text: string): string[] {
  const [words] = EITHER_WORD.exec(text) ?? [];
  return words ? words.split('/').map((word) => text.replace(words, word)) : [];
}

/** Every way to write a face's text: first whole, then any one part, and with or without what is in brackets. */
export function alternativesOf(text: string): string[] {
  // A comma in brackets separates nothing.
  const listed = text.replace(BRACKETED, (aside) => (SEPARATOR.test(aside) ? '' : aside));
  const parts = EITHER_ARTICLE.test(listed) && !/[,;]/.test(listed) ? [] : partsOf(listed);
  const forms = [text, ...parts, ...withEitherWord(listed)].flatMap((form) =>
    FORMULA.test(form) ? form : [form, form.replace(BRACKETS, ''), form.replace(BRACKETED, '')],
  );
  return [...new Set([...forms, ...(READING.exec(text) ?? [])])].filter(tidy);
}

/** Whether one letter is wrong, missing or extra, or two neighbours have changed places. */
function isOneSlip(typed: string, wanted: string): boolean {
  const [given, right] = [[...typed], [...wanted]];
  if (right.length < LEAST_LETTERS_FOR_A_SLIP) return false;
  while (given.length && given[0] === right[0]) [given, right].forEach((letters) => letters.shift());
  while (given.length && given.at(-1) === right.at(-1)) [given, right].forEach((letters) => letters.pop());
  // Another digit makes another number.
  if (DIGIT.test(right.join('')) || (DIGIT.test(wanted) && DIGIT.test(given.join('')))) return false;
  const isSwap = given.length === 2 && given.reverse().join('') === right.join('');
  return isSwap || (given.length <= 1 && right.length <= 1);
}

/** How close an answer comes to a face's text. Of several alternatives typed at once, all must be right. */
export function judge(typed: string, { text = '', lang }: Pick<DeckFace, 'text' | 'lang'>): Closeness {
  const alternatives = alternativesOf(text);
  const folded = alternatives.map((alternative) => fold(alternative, lang));
  // In capitals, ß is written SS.
  const capitals = alternatives.map((alternative) => tidy(alternative).toUpperCase());
  const isRight = (answer: string): boolean =>
    folded.includes(fold(answer, lang)) || capitals.includes(tidy(answer));
  const parts = partsOf(typed);
  if (isRight(typed) || (parts.length > 1 && parts.every(isRight))) return 'right';
  const given = fold(typed, lang);
  const plain = withoutAccents(given);
  return folded.some((right) => withoutAccents(right) === plain || isOneSlip(given, right))
    ? 'nearly'
    : 'wrong';
}

import { checkName, type NameLimits, type NicknameCheck } from './nickname.js';

/** Nobody's name has these, but a pasted mail address or formula does. */
const REAL_NAME: NameLimits = { mostCharacters: 40, invalid: '<>{}[]|=@#%^*+;' };

/** The Cyrillic, Greek and Armenian letters that pass for a Latin one, small or as capitals, and the kinds of apostrophe. */
const LOOK_ALIKES = {
  a: 'аαɑ',
  b: 'вβ',
  c: 'сϲ',
  d: 'ԁ',
  e: 'еε',
  g: 'ɡց',
  h: 'нηһհ',
  i: 'іιɩ',
  j: 'јϳ',
  k: 'кκ',
  l: 'ӏǀ',
  m: 'мμ',
  n: 'νո',
  o: 'оοօ',
  p: 'рρ',
  q: 'ԛզ',
  s: 'ѕ',
  t: 'тτ',
  u: 'ս',
  v: 'ѵ',
  w: 'ԝѡ',
  x: 'хχ',
  y: 'уυү',
  z: 'ζ',
  "'": '‘’ʼʻ`',
  '-': '‐‒–—−',
};

/** These look like one letter when small and another as capitals. Among Latin letters, it is how they stand that counts. */
const SMALL_GREEK: Readonly<Record<string, string>> = { ν: 'v', υ: 'u', η: 'n', γ: 'y' };
const BESIDE_LATIN = /(?<=\p{sc=Latn})[νυηγ]|[νυηγ](?=\p{sc=Latn})/gu;

const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => Array.from(others, (other) => [other, latin])),
);

/** The rule for the names of a room's members, which are real ones. Names that look the same have the same key. */
export function checkMemberName(typed: string): NicknameCheck {
  const checked = checkName(typed, REAL_NAME);
  const unmixed = checkName(
    typed.replace(BESIDE_LATIN, (letter) => SMALL_GREEK[letter] ?? letter),
    REAL_NAME,
  );
  if (!checked.ok || !unmixed.ok) return checked;
  const letters = Array.from(unmixed.key.normalize('NFD'), (letter) => LATIN.get(letter) ?? letter);
  return { ...checked, key: letters.join('').normalize('NFC') };
}

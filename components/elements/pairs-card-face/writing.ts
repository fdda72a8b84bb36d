// A text's direction, wrapping and hyphens.

const RIGHT_TO_LEFT_LANGUAGE = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}]/u;
const PICTOGRAMS = /^(?:[\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}\p{M}\s]|\u200d)+$/u;
/** Chinese and Japanese. */
const UNSPACED = /[\u3000-\u9fff]/;
const DOUBLE_WIDTH = /[\u3000-\ud7af]/g;

/** In the alphabets that take hyphens. Shorter words are left whole. */
const LONG_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}]{8,}/gu;
const VOWELS = 'aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüœąęıőűаеёиоуыэюяіїєαάεέηήιίοόυύωώ';
/** A consonant, or several that are said together, before a vowel. */
const ONSET = `(?:sch[lmnrw]?|[cpst]h|ck|[bcfgkp][lr]|[dt]r|[^${VOWELS}\\p{M}])[${VOWELS}]`;
const SYLLABLE = new RegExp(`.*?[${VOWELS}].*?(?=${ONSET})`, 'giu');
const SOFT_HYPHEN = '\u00ad';

/** The first letter decides, unless a language that runs from the right opens with a foreign word. */
export const directionOf = (text: string, language = ''): 'rtl' | 'auto' =>
  RIGHT_TO_LEFT_LANGUAGE.test(language) && RIGHT_TO_LEFT_LETTER.test(text) ? 'rtl' : 'auto';

/** A row of emoji or stars has no words, and may wrap anywhere. */
export const isPictograms = (text: string): boolean => PICTOGRAMS.test(text);

/** Its lines may break between any two letters, since it puts no space between words. */
export const isUnspaced = (text: string): boolean => UNSPACED.test(text);

/** About how many Latin letters are as wide. */
export const widthOf = (text = ''): number => text.replace(DOUBLE_WIDTH, 'xx').length;

/** Guesses at syllables, for a browser that has no dictionary. A text's own soft hyphens are trusted instead. */
export function withSoftHyphens(text: string): string {
  if (text.includes(SOFT_HYPHEN)) return text;
  return text.replace(LONG_WORD, (word) =>
    word.replace(SYLLABLE, (syllable: string, start: number) => {
      const end = start + syllable.length;
      return end >= 2 && word.length - end >= 3 ? syllable + SOFT_HYPHEN : syllable;
    }),
  );
}

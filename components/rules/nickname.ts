export type NicknameFault = 'empty' | 'invisible' | 'invalid-character' | 'too-long' | 'too-many-marks';

export type NicknameCheck =
  | {
      readonly ok: true;
      /** The name as it is shown. */
      readonly name: string;
      /** Two names are the same name when their keys are equal. */
      readonly key: string;
    }
  | {
      readonly ok: false;
      /** In English. */
      readonly message: string;
      /** Which message it is, and what goes into it, for saying it in another language. */
      readonly cause: NicknameFault;
      readonly values: Readonly<Record<string, string | number>>;
    };

/** What differs between one kind of name and another. */
export interface NameLimits {
  readonly mostCharacters: number;
  readonly invalid: string;
}

const NICKNAME: NameLimits = { mostCharacters: 20, invalid: `!@#%&^*()+={}[]|;:"'<>?/ˆ—“”‘’` };
/** The longest emoji has 10 code points. Far more in one character is a pile of marks that covers other rows. */
const MOST_CODE_POINTS_IN_A_CHARACTER = 12;

const JOINING_SCRIPTS =
  'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt';
const JOINING = `[${JOINING_SCRIPTS.replace(/\w+ ?/g, (script) => `\\p{scx=${script.trim()}}`)}]`;
const PICTURE = '\\p{Extended_Pictographic}';

/** Characters that show nothing themselves, in the places where a script or an emoji needs them. */
const NEEDED_JOINERS = new RegExp(
  [
    `(?<=${PICTURE}[\\ufe0f\\p{Emoji_Modifier}]?)\\u200d(?=${PICTURE})`,
    `(?<=${JOINING})[\\u200c\\u200d](?=${JOINING})`,
    `(?<=${JOINING})(?<=\\p{M})[\\u200c\\u200d]`, // after a virama, even at the end of a word
    `(?<=\\p{Emoji})[\\ufe0e\\ufe0f]`,
    `(?<=\\p{Ideographic})[\\ufe00-\\ufe02\\u{e0100}-\\u{e01ef}]`,
    `(?<=\\p{sc=Mong})[\\u180b-\\u180f]`,
    `(?<=\\u{1f3f4})[\\u{e0061}-\\u{e007a}]{5}\\u{e007f}`, // the flags of England, Scotland and Wales
  ].join('|'),
  'gu',
);

// Unassigned code points pass: the browser may know a newer Unicode than the server, and they show as a box.
// U+2800 and U+1D159 are a blank Braille cell and a blank note head.
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{DI}\p{NChar}\u2800\u{1d159}]|(?<=^| )\p{M}/u;

const tidySpaces = (text: string): string => text.replace(/\p{Zs}+/gu, ' ').replace(/^ | $/g, '');

/** The comparison form of RFC 8266, whose steps are repeated until they change nothing. */
function comparisonKey(name: string): string {
  let key = name;
  for (let pass = 0; pass < 4; pass++) key = tidySpaces(key).toLowerCase().normalize('NFKC');
  return key;
}

/** A flag, or a character with the marks and joined characters that follow it. */
const ROUGHLY_A_CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200c|\u200d.?)*/gu;

/** The characters as a reader counts them. Firefox before 125 has no segmenter, and its count is only close. */
function* charactersOf(name: string): Generator<string> {
  if (!Intl.Segmenter) return yield* name.match(ROUGHLY_A_CHARACTER) ?? [];
  for (const { segment } of new Intl.Segmenter('en').segment(name)) yield segment;
}

function refuse(cause: NicknameFault, message: string, values = {}): NicknameCheck {
  return { ok: false, message, cause, values };
}

export function checkName(typed: string, limits: NameLimits): NicknameCheck {
  const name = tidySpaces(typed).normalize('NFC');
  if (!name) return refuse('empty', 'Please enter a nickname.');

  // Wide and small forms of the invalid characters count as the characters themselves.
  const invalid = [...new Set(name)].filter((character) =>
    [character, ...character.normalize('NFKC')].some((form) => limits.invalid.includes(form)),
  );
  if (invalid.length) {
    const characters = invalid.join(' ');
    return refuse(
      'invalid-character',
      `A nickname cannot contain ${characters} – please choose a new name.`,
      { characters },
    );
  }

  const visible = name.replace(NEEDED_JOINERS, '');
  if (UNSEEN.test(visible)) {
    return refuse(
      'invisible',
      'A nickname cannot contain invisible or control characters – please choose a new name.',
    );
  }

  const characters: string[] = [];
  for (const character of charactersOf(name)) {
    if (characters.push(character) > limits.mostCharacters) {
      return refuse(
        'too-long',
        `A nickname can have at most ${limits.mostCharacters} characters – please choose a shorter name.`,
        { most: limits.mostCharacters },
      );
    }
  }
  if (characters.some((character) => [...character].length > MOST_CODE_POINTS_IN_A_CHARACTER)) {
    return refuse(
      'too-many-marks',
      'That nickname has too many marks on one letter – please choose a new name.',
    );
  }
  // Joiners stay out of the key, or two names could look the same and differ only by one.
  return { ok: true, name, key: comparisonKey(visible) };
}

/** The one rule for nicknames, in the browser and on the server. */
export const checkNickname = (typed: string): NicknameCheck => checkName(typed, NICKNAME);

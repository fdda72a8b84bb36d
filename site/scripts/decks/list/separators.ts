/** The separators that can be chosen by name, and that a list can be written with. Each is written in its first form. */
export const SEPARATORS = {
  tab: ['\t'],
  semicolon: [';', '；', '؛'],
  bar: ['|'],
  equals: ['='],
  dash: [' - ', ' – ', ' — '],
  comma: [',', '，', '、', '،'],
  colon: [':', '：'],
  space: [' '],
} as const;

export type Separator = keyof typeof SEPARATORS;

export const isSeparator = (name: unknown): name is Separator =>
  typeof name === 'string' && Object.hasOwn(SEPARATORS, name);

const NAMES = Object.keys(SEPARATORS) as Separator[];

/** A separator as a file's header gives it, by name or as itself. */
export function namedSeparator(given: string): Separator | undefined {
  const name = given.trim().toLowerCase().replace('pipe', 'bar');
  return isSeparator(name) ? name : NAMES.find((each) => SEPARATORS[each][0] === given);
}

/** The forms that a text uses: the usual one alone if it is there, since a card may hold another as punctuation. */
export function formsIn(text: string, separator: Separator): string[] {
  const [usual, ...others] = SEPARATORS[separator];
  return separator !== 'dash' && text.includes(usual) ? [usual] : [usual, ...others];
}

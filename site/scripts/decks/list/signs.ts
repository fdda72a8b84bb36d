import { commonest } from './list.js';

/** Something in a line that may part its cards, and how strongly it suggests that it does. */
export interface Sign {
  readonly separator: string;
  readonly pattern: RegExp;
  readonly weight: number;
}

const OTHER_SCRIPT = String.raw`[^\P{L}\p{sc=Latin}]`;
const LATIN = String.raw`\p{sc=Latin}`;

/** The strongest first. Spacing matters: prose has a space after a comma, and a sum has a dash between digits. */
export const SIGNS: readonly Sign[] = (
  [
    ['tab', /\t/, 1.3],
    ['semicolon', /[;؛](?! )|；/, 0.97],
    ['bar', /\|/, 0.95],
    ['comma', /(?<!\d)[,،](?! )|,(?![ \d])|，/, 0.92],
    ['arrow', /<?[-=]{1,2}>|[→⇒↔⟶➔➜]/, 0.92],
    ['dash', /(?<!\d) [-–—] | [-–—] (?!\d)/, 0.88],
    ['equals', / = /, 0.88],
    ['colon', /: |：/, 0.8],
    ['gap', /\.{4,}|…{2,}|(?<=\S) {2,}(?=[^\s.])/, 0.78],
    ['loose-dash', /(?<=[^\s\d])(?:[-–—] | [-–—]|[–—])(?=\S)/, 0.76],
    ['equals', /= | =/, 0.76],
    ['semicolon', /[;؛]/, 0.76],
    ['slash', / \/ /, 0.74],
    ['comma', /[,،、]/, 0.7],
    ['dash', / [-–—] /, 0.6],
    ['equals', /=/, 0.6],
    [
      'script',
      new RegExp(
        `(?<=${OTHER_SCRIPT}[\\p{M}\\p{Po}]?)\\s(?=${LATIN})|(?<=${LATIN}\\p{Po}?)\\s(?=${OTHER_SCRIPT})`,
        'u',
      ),
      0.6,
    ],
    ['brackets', /[(（](?=[^(（]*[)）]\s*$)|[)）]\s*$/, 0.45],
    ['colon', /:/, 0.45],
    ['hyphen', /-/, 0.45],
    ['space', /(?<=\S) (?=\S)/, 0.4],
  ] as const
).map(([separator, pattern, weight]) => ({ separator, pattern, weight }));

/** In a list that mixes separators, weaker signs than this are taken for punctuation. */
const LEAST_IN_A_MIX = 0.7;

export const strongestSign = (line: string): Sign | undefined =>
  SIGNS.find(({ pattern, weight }) => weight >= LEAST_IN_A_MIX && pattern.test(line));

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Symbols that no sentence or sum needs. */
const ODD_SYMBOLS = /(?<=\S ?)[/\\~@#:=·•>§¦–—-]{1,8}(?= ?\S)/g;

/** A separator of the writer's own, such as `///` or `~`, if half the lines have the same one. */
export function ownSign(lines: readonly string[]): Sign | undefined {
  const runs = lines.flatMap((line) => [...new Set(line.match(ODD_SYMBOLS))]);
  const separator = commonest(runs.filter((run) => !/^([:=–—-]|:\/\/|[-=]+>)$/.test(run)));
  if (!separator || 2 * runs.filter((run) => run === separator).length < lines.length) return undefined;
  const isSpaced = lines.some((line) => line.includes(` ${separator} `));
  const weight = separator.length > 1 ? 0.85 : isSpaced ? 0.74 : 0.45;
  return { separator, pattern: new RegExp(literally(separator)), weight };
}

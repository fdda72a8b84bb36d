// A drawing is rows of letters, one for each pixel: a colour of the palette, or a dot for none.

const INK = '#1a1240';

/** Players tell the cards apart by these, so like the faces of Pairs they are not tokens. */
const PALETTE: Readonly<Record<string, string>> = {
  k: INK,
  w: '#ffffff',
  e: '#c3cbe3',
  s: '#66719c',
  r: '#f2384a',
  R: '#a81e48',
  o: '#ff8a24',
  O: '#d2571a',
  t: '#ffdcae',
  n: '#b9773f',
  N: '#73432c',
  l: '#b4ee62',
  g: '#3fc455',
  G: '#19834f',
  c: '#7fe9f5',
  b: '#3b93f7',
  B: '#33449e',
  v: '#cfa6ff',
  P: '#8d4be0',
  p: '#ff8fbf',
};

/** Where a drawing only decorates, it is redrawn in a page's brand, each letter in one of four tones. */
const TONES = { ink: 'k', dark: 'sRONGBP', middle: 'rongbp', light: 'wetlcv' };

const toneOf = (letter: string): string | undefined =>
  Object.entries(TONES).find(([, letters]) => letters.includes(letter))?.[0];

/** The most pixels that a drawing has along either side. */
export const DRAWING_SIZE = 14;

export interface Layer {
  readonly colour: string;
  readonly tone?: string;
  readonly path: string;
}

/** A drawing as one path for each colour, over an outline one pixel thick. */
export function layers(drawing: string): Layer[] {
  const rows = drawing.trim().split(/\s+/);
  const top = Math.floor((DRAWING_SIZE - rows.length) / 2);
  const paths = new Map<string, string>();
  const paint = (letter: string, x: number, y: number, width: number, height: number): unknown =>
    paths.set(letter, `${paths.get(letter) ?? ''}M${x} ${top + y}h${width}v${height}h-${width}z`);

  rows.forEach((row, y) => {
    for (const { 0: pixels, index: x } of row.matchAll(/\w+/g)) {
      paint('k', x - 1, y, pixels.length + 2, 1);
      paint('k', x, y - 1, pixels.length, 3);
    }
    for (const { 0: pixels, 1: letter = '', index: x } of row.matchAll(/(\w)\1*/g)) {
      paint(letter, x, y, pixels.length, 1);
    }
  });
  return [...paths].map(([letter, path]) => ({ colour: PALETTE[letter] ?? INK, tone: toneOf(letter), path }));
}

// A drawing is rows of letters, one for each pixel: a colour of the palette, or a dot for none.

const INK = '#1a1240';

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

/** The most pixels that a drawing has along either side. */
export const DRAWING_SIZE = 14;

export interface Layer {
  readonly fill: string;
  readonly path: string;
}

/** A drawing as one path for each colour, over an outline one pixel thick. */
export function layers(drawing: string): Layer[] {
  const rows = drawing.trim().split(/\s+/);
  const top = Math.floor((DRAWING_SIZE - rows.length) / 2);
  const paths = new Map<string, string>();
  const paint = (fill: string, x: number, y: number, width: number, height: number): unknown =>
    paths.set(fill, `${paths.get(fill) ?? ''}M${x} ${top + y}h${width}v${height}h-${width}z`);

  rows.forEach((row, y) => {
    for (const { 0: pixels, index: x } of row.matchAll(/\w+/g)) {
      paint(INK, x - 1, y, pixels.length + 2, 1);
      paint(INK, x, y - 1, pixels.length, 3);
    }
    for (const { 0: pixels, 1: letter = '', index: x } of row.matchAll(/(\w)\1*/g)) {
      paint(PALETTE[letter] ?? INK, x, y, pixels.length, 1);
    }
  });
  return [...paths].map(([fill, path]) => ({ fill, path }));
}

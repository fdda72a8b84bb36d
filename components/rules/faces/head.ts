import type { Face } from './face.js';

/** An outlined path on a canvas of 100 by 100. */
export type Shape = readonly [path: string, fill?: string, strokeWidth?: number];

export const INK = '#1b1233';
export const OUTLINE_WIDTH = 4;

export const WHITE = '#fff';
const GOLD = '#ffd23f';
export const ROSE = '#ff4d79';

const SKINS: Readonly<Record<Face['colour'], string>> = {
  yellow: GOLD,
  orange: '#ff9838',
  red: '#ff6057',
  pink: '#ffa3d1',
  purple: '#b48cff',
  blue: '#5cb0ff',
  teal: '#35dcc8',
  green: '#8cdb4a',
};

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const bothEyes = (draw: (x: number) => Shape[]): Shape[] => [...draw(35), ...draw(65)];

const openEye = (x: number): Shape[] => [
  [circle(x, 45, 9.5), WHITE, 3],
  [circle(x, 46, 4.5), INK, 0],
];

const EYE_SHAPES: Readonly<Record<Face['eyes'], Shape[]>> = {
  round: bothEyes(openEye),
  happy: bothEyes((x) => [[`M${x - 8} 49q8-16 16 0`, 'none', 5]]),
  winking: [...openEye(35), ['M73 39l-15 7 15 6', 'none', 5]],
  sleepy: bothEyes((x) => [
    [`M${x - 9} 43h18a9 9 0 0 1-18 0z`, WHITE, 3],
    [`M${x - 4} 43h8a4 5 0 0 1-8 0z`, INK, 0],
    [`M${x - 11} 43h22`],
  ]),
  angry: [['M24 35l21 9M76 35l-21 9', 'none', 5.5], ...bothEyes((x) => [[circle(x, 49, 5), INK, 0]])],
  starry: bothEyes((x) => [
    [`M${x} 33l3.8 7.6 8.4 1.3-6.1 5.9 1.4 8.4-7.5-4-7.5 4 1.4-8.4-6.1-5.9 8.4-1.3z`, WHITE, 3],
  ]),
  loving: bothEyes((x) => [[`M${x} 56c-19-12-9-27 0-16c9-11 19 4 0 16z`, '#e6104f', 3]]),
  dizzy: bothEyes((x) => [[`M${x - 7} 38l14 14m0-14l-14 14`, 'none', 5]]),
};

const MOUTH_SHAPES: Readonly<Record<Face['mouth'], Shape[]>> = {
  smile: [['M32 66q18 20 36 0', 'none', 5]],
  grin: [
    ['M30 63h40a20 20 0 0 1-40 0z', INK],
    ['M34 65h32l-2 6h-28z', WHITE, 0],
    ['M41 79q9-7 18 0q-9 6-18 0z', ROSE, 0],
  ],
  frown: [['M35 78q15-19 30 0', 'none', 5]],
  gasp: [
    ['M42 71a8 9 0 0 1 16 0v3a8 9 0 0 1-16 0z', INK],
    ['M45 79q5-6 10 0q-5 5-10 0z', ROSE, 0],
  ],
  tongue: [
    ['M41 69v8a9 9 0 0 0 18 0v-8zM50 70v7', ROSE, 3],
    ['M31 65q19 8 38 0', 'none', 5],
  ],
  fangs: [
    ['M35 67l5 14 6-12zM65 67l-5 14-6-12z', WHITE, 3],
    ['M30 65q20 7 40 0', 'none', 5],
  ],
  zigzag: [['M30 75l8-8 8 8 8-8 8 8 8-8', 'none', 4.5]],
  teeth: [
    ['M37 63h26a8 8 0 0 1 0 16h-26a8 8 0 0 1 0-16z', WHITE, 3.5],
    ['M40 63v16m10-16v16m10-16v16M29 71h42', 'none', 2],
  ],
};

/** A face without its accessory, back to front. */
export function headShapes({ colour, eyes, mouth }: Face): Shape[] {
  return [
    [circle(50, 53, 41), SKINS[colour]],
    ['M88 46a39 39 0 0 1-68 32a43 43 0 0 0 68-32z', '#1b123326', 0],
    ...EYE_SHAPES[eyes],
    ...MOUTH_SHAPES[mouth],
  ];
}

// The source of the background: an arcade at night, in one-point perspective. Lengths are in metres.
import { faceSvg } from '../../components/rules/faces/art.js';
import { READY_MADE_FACES } from '../../components/rules/faces/face.js';

type Point = readonly [x: number, y: number, z: number];
/** Places a cabinet's own point (across its front, up from the floor, out from the wall) in the room. */
type Placement = (across: number, up: number, out: number) => Point;

const [WIDTH, HEIGHT] = [1600, 1000];
const [FOCAL_LENGTH, HORIZON, EYE_HEIGHT] = [760, 500, 1.5];
const [WALL, CEILING, BACK, NEAR] = [4.4, 3.7, 9.6, 1.8];
const NEON = ['#19e6d0', '#2f6bff', '#ff37c8', '#ffc93c', '#8a4dff'];
const neon = (index: number): string => NEON[index % NEON.length] as string;
const count = (length: number): number[] => Array.from({ length }, (_, index) => index);

function project([x, y, z]: Point): [number, number] {
  return [WIDTH / 2 + (FOCAL_LENGTH * x) / z, HORIZON - (FOCAL_LENGTH * (y - EYE_HEIGHT)) / z];
}

function shape(points: readonly Point[], fill: string, extra = ''): string {
  return `<polygon points="${points.map((point) => project(point).join()).join(' ')}" fill="${fill}" ${extra}/>`;
}

function level(
  y: number,
  [left, right]: [number, number],
  [near, far]: [number, number],
  fill: string,
  extra = '',
): string {
  return shape(
    [
      [left, y, near],
      [right, y, near],
      [right, y, far],
      [left, y, far],
    ],
    fill,
    extra,
  );
}

const glowing = (art: string): string => `<g filter="url(#glow)">${art}</g>${art}`;

/** A cabinet's outline from the side, as heights and depths: base, controls, screen and marquee. */
const PROFILE = [
  [0, 0.75],
  [0.85, 0.75],
  [0.92, 1],
  [1.02, 1],
  [1.12, 0.62],
  [1.8, 0.48],
  [1.84, 0.8],
  [2.16, 0.84],
] as const;
const CABINET_WIDTH = 0.92;

function cabinet(place: Placement, index: number, visibleSide: number): string {
  const [light, trim] = [neon(index), neon(index + 2)];
  /** A rectangle on one facet of the front, in shares of that facet. */
  const panel = (facet: number, fill: string, [left, right] = [0, 1], [low, high] = [0, 1]): string => {
    const [from, to] = [PROFILE[facet], PROFILE[facet + 1]] as [
      readonly [number, number],
      readonly [number, number],
    ];
    const at = (across: number, share: number): Point =>
      place(across * CABINET_WIDTH, from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share);
    return shape([at(left, low), at(right, low), at(right, high), at(left, high)], fill);
  };
  const side = [[0, 0], ...PROFILE, [2.16, 0]].map(([up, out]) =>
    place(visibleSide * CABINET_WIDTH, up, out),
  );
  const tiles = count(6).map((tile) => {
    const [left, low] = [0.2 + (tile % 3) * 0.21, 0.22 + Math.floor(tile / 3) * 0.3];
    return panel(4, (tile + index) % 3 ? '#0b0830' : '#fff', [left, left + 0.17], [low, low + 0.24]);
  });
  const pool = [
    place(0, 0, 0.8),
    place(CABINET_WIDTH, 0, 0.8),
    place(CABINET_WIDTH, 0, 2.1),
    place(0, 0, 2.1),
  ];
  return [
    shape(pool, light, 'opacity=".4" filter="url(#haze)"'),
    ...['#120d33', '#0a0720', '#2b2170', '#1f1857', '#07051a', '#0a0720', '#1a1347'].map((fill, facet) =>
      panel(facet, fill),
    ),
    panel(0, '#080519', [0.32, 0.68], [0.3, 0.78]),
    panel(0, trim, [0.4, 0.46], [0.58, 0.68]) + panel(0, trim, [0.54, 0.6], [0.58, 0.68]),
    glowing(panel(4, light, [0.12, 0.88], [0.1, 0.88]) + panel(6, trim, [0.06, 0.94], [0.16, 0.84])),
    ...tiles,
    ...count(3).map((button) =>
      panel(3, neon(index + button), [0.2 + button * 0.22, 0.32 + button * 0.22], [0.25, 0.65]),
    ),
    shape(
      side,
      '#0d0928',
      `stroke="${light}" stroke-opacity=".7" stroke-width="2.5" stroke-linejoin="round"`,
    ),
  ].join('');
}

function floor(): string {
  const tile = 0.8;
  const squares = count(11).flatMap((column) =>
    count(10).map((row) => {
      const [left, near] = [-WALL + column * tile, BACK - (row + 1) * tile];
      return (column + row) % 2 ? '' : level(0, [left, left + tile], [near, near + tile], '#2a2266');
    }),
  );
  return level(0, [-WALL, WALL], [NEAR, BACK], '#070418') + squares.join('');
}

function ceiling(): string {
  const beams = [3.7, 4.5, 5.5, 6.8, 8.4].map((z) =>
    level(CEILING, [-WALL, WALL], [z, z + 0.08], 'url(#neon)'),
  );
  return (
    level(CEILING, [-WALL, WALL], [NEAR, BACK], 'url(#neon)', 'opacity=".42" filter="url(#haze)"') +
    glowing(beams.join(''))
  );
}

/** The mascots in lights, over the back row. */
function signs(): string {
  const faces = READY_MADE_FACES.slice(0, 3).map((face, index) => {
    const [x, y] = project([-1.75 + index * 1.25, 3.4, BACK]);
    return faceSvg(face).replace('<svg', `<svg x="${x}" y="${y}" width="80" height="80"`);
  });
  return `<g opacity=".8">${glowing(faces.join(''))}</g>`;
}

export function arcadeScene(): string {
  const backRow = count(6).map((index) => {
    const left = -3.16 + index * 1.08;
    return cabinet((across, up, out) => [left + across, up, BACK - out], index, left < -0.5 ? 1 : 0);
  });
  const sideRows = [-1, 1].flatMap((side) =>
    count(5).map((index) =>
      cabinet(
        (across, up, out) => [side * (WALL - out), up, 7.3 - index * 1.14 + across],
        index * 2 + side + 2,
        0,
      ),
    ),
  );
  const region = `filterUnits="userSpaceOnUse" x="0" y="0" width="${WIDTH}" height="${HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <linearGradient id="neon" gradientUnits="userSpaceOnUse" x1="250" x2="1350">
      <stop stop-color="${neon(0)}"/><stop offset=".5" stop-color="${neon(1)}"/><stop offset="1" stop-color="${neon(2)}"/>
    </linearGradient>
    <radialGradient id="night" cy=".4" r=".75">
      <stop offset=".45" stop-color="#05030f" stop-opacity="0"/><stop offset="1" stop-color="#05030f" stop-opacity=".8"/>
    </radialGradient>
    <filter id="glow" ${region}><feGaussianBlur stdDeviation="12"/></filter>
    <filter id="haze" ${region}><feGaussianBlur stdDeviation="22"/></filter>
    <rect width="100%" height="100%" fill="#08051c"/>
    ${shape(
      [
        [-WALL, 0, BACK],
        [WALL, 0, BACK],
        [WALL, CEILING, BACK],
        [-WALL, CEILING, BACK],
      ],
      '#0f0a2e',
    )}
    ${floor()}${ceiling()}${signs()}${backRow.join('')}${sideRows.join('')}
    <rect width="100%" height="100%" fill="url(#night)"/>
  </svg>`;
}

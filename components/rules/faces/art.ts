import type { Face } from './face.js';
import { circle, headShapes, INK, OUTLINE_WIDTH, ROSE, type Shape, WHITE } from './head.js';

const ACCESSORY_SHAPES: Readonly<Record<NonNullable<Face['accessory']>, Shape[]>> = {
  crown: [
    ['M30 26l-4-20 14 9 10-12 10 12 14-9-4 20q-20-5-40 0z', '#ffb800', 3.5],
    [circle(50, 16, 3), ROSE, 0],
  ],
  cap: [
    ['M18 30a33 31 0 0 1 64 0z', '#f0384a', 3.5],
    ['M16 30h78q3-8-14-8h-26q-14 0-18 8z', WHITE, 3.5],
  ],
  bow: [
    ['M72 19l-16-15-7 20zl22-3-7 21z', '#f0286e', 3.5],
    [circle(72, 19, 5), WHITE, 3],
  ],
  headphones: [
    ['M9 50a41 42 0 0 1 82 0', 'none', 7],
    ['M16 42v27h-5q-8 0-8-13.5t8-13.5zM84 42v27h5q8 0 8-13.5t-8-13.5z', ROSE, 3.5],
  ],
  glasses: [[`${circle(34, 45, 14)}${circle(66, 45, 14)}M20 43l-8-3M80 43l8-3`, '#ffffff40', 3.5]],
  horns: [
    ['M20 30q-12-10-7-26q7 11 20 13q-2 11-13 13zM80 30q12-10 7-26q-7 11-20 13q2 11 13 13z', '#fff3d6', 3.5],
  ],
  halo: [
    ['M24 12a26 10 0 1 1 52 0a26 10 0 1 1-52 0zM35 12a15 3.5 0 1 0 30 0a15 3.5 0 1 0-30 0z', '#fff3a0', 3],
  ],
};

/** What to draw, back to front. */
export function faceShapes(face: Face): Shape[] {
  return [...headShapes(face), ...(face.accessory ? ACCESSORY_SHAPES[face.accessory] : [])];
}

/** A face as a picture file. */
export function faceSvg(face: Face): string {
  const paths = faceShapes(face).map(
    ([path, fill = 'none', width = OUTLINE_WIDTH]) =>
      `<path d="${path}" fill="${fill}" stroke-width="${width}"/>`,
  );
  const stroke = `stroke="${INK}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" ${stroke}>${paths.join('')}</svg>`;
}

import { html, nothing } from 'lit';
import { encode } from 'uqr';

/** The most that the largest code holds at this level of error correction. */
export const LONGEST_QR_LINK = 2331;
const PIXELS_PER_SQUARE = 16;

function squaresOf(link: string): { size: number; path: string } {
  const { data, size } = encode(link, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}

/** A camera needs dark on light, whatever the theme. */
export function qrCode(link: string, label: string, id?: string): unknown {
  const { size, path } = squaresOf(link);
  return html`<svg
    id=${id ?? nothing}
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${label}
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="white" />
    <path d=${path} fill="black" />
  </svg>`;
}

/** As a PNG that is large enough to print. */
export function qrPicture(link: string): Promise<Blob> {
  const { size, path } = squaresOf(link);
  const side = size * PIXELS_PER_SQUARE;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  context.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
  context.fillStyle = 'black';
  context.fill(new Path2D(path));
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { arcadeScene } from '../art/arcade-scene.js';
import { cached } from './cache.js';
import type { Output } from './output.js';

/** Where an operator may put a photograph, to replace the drawn scene. */
const PHOTOGRAPH = 'site/art/arcade-unsplash.jpg';
const RECIPE = {
  width: 1600,
  height: 1000,
  jpeg: { quality: 60, mozjpeg: true },
  // For flat shapes, this tuning needs the fewest bytes for the same look.
  avif: { quality: 15, effort: 6, tune: 'ssim' },
} as const;

export interface Background {
  readonly jpeg: string;
  readonly avif: string;
}

function encodeBackground(source: Buffer, format: 'jpeg' | 'avif'): Promise<Buffer> {
  const picture = sharp(source).autoOrient().resize(RECIPE.width, RECIPE.height).removeAlpha();
  return cached(source, { format, ...RECIPE }, () => picture.toFormat(format, RECIPE[format]).toBuffer());
}

export async function buildBackground(output: Output, photograph = PHOTOGRAPH): Promise<Background> {
  const source = existsSync(photograph) ? await readFile(photograph) : Buffer.from(arcadeScene());
  const [jpeg, avif] = await Promise.all([
    encodeBackground(source, 'jpeg'),
    encodeBackground(source, 'avif'),
  ]).catch((error: Error) => {
    throw new Error(`${photograph} is not a picture that can be read: ${error.message}`);
  });
  await output.write('/arcade-unsplash.jpg', jpeg);
  return {
    jpeg: await output.asset('arcade-unsplash.jpg', jpeg),
    avif: await output.asset('arcade-unsplash.avif', avif),
  };
}

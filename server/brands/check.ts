import { readFileSync } from 'node:fs';
import {
  type Brand,
  BRAND_LIMITS,
  BRAND_PICTURES,
  BrandError,
  parseBrand,
  splitPicture,
} from '../../components/rules/brand.js';
import { readPicture } from '../media/pictures.js';
import { OperatorError } from '../refusal.js';

/** Reads each picture to its end, and drops its metadata. Throws a `BrandError` for one that is damaged or too large. */
export function withCleanPictures(brand: Brand): Brand {
  const clean = { ...brand };
  for (const key of BRAND_PICTURES) {
    const { type, base64 } = splitPicture(brand[key] ?? '');
    if (!type || type === 'image/svg+xml') continue;
    const picture = readPicture(type, Buffer.from(base64, 'base64'));
    if (!picture) throw new BrandError(key, 'picture');
    if (Math.max(picture.width, picture.height) > BRAND_LIMITS.picturePixels)
      throw new BrandError(key, 'size');
    clean[key] = `data:${type};base64,${picture.bytes.toString('base64')}`;
  }
  return clean;
}

/** The brand that the `BRAND` setting names. */
export function loadBrand(path: string): Brand {
  try {
    return withCleanPictures(parseBrand(readFileSync(path, 'utf8')));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      error instanceof BrandError
        ? `BRAND names a file whose ${message}`
        : `BRAND names a file that cannot be read (${code}).`,
    );
  }
}

// Between the theme editor's draft and a brand file.
import {
  type Brand,
  BRAND_LIMITS,
  BRAND_PICTURES,
  BrandError,
  type BrandPicture,
  brandProperties,
  parseBrand,
  readBrand,
  splitPicture,
} from '../../../components/rules/brand.js';
import { download } from '../../scripts/page/download.js';
import type { TokenRow } from './page-data.js';
import { BLANK_DRAFT, type Draft } from './theme-draft.js';
import { problemWith, type Theme } from './theme.js';

const EMPTY: Brand = { format: 'pairs-brand', version: 1 };

/** A draft as a brand, which may have faults. An invalid edit stays in it, so that it is refused rather than left out. */
export function brandOf({ name, edits, logo, cardBack }: Draft, { values }: Theme): Brand {
  const typed = Object.entries(edits).filter(([, edit]) => edit);
  return {
    ...EMPTY,
    name: name.trim() || undefined,
    tokens: { ...values, ...Object.fromEntries(typed) },
    logo: logo || undefined,
    cardBack: cardBack || undefined,
  };
}

export function draftOf(brand: Brand, rows: readonly TokenRow[]): Draft {
  const { name = '', tokens = {}, logo = '', cardBack = '' } = brand;
  const edits = { ...tokens };
  // A brand may leave out the quotes that CSS needs round a font's name.
  for (const [token, css] of brandProperties(brand)) {
    const row = rows.find(({ id }) => id === token);
    if (row && problemWith(tokens[token], row.property)) edits[token] = css;
  }
  return { ...BLANK_DRAFT, name, edits, logo, cardBack };
}

/** `readBrand` sees only how a picture starts. */
async function checkPictures(brand: Brand): Promise<Brand> {
  for (const key of BRAND_PICTURES) {
    const src = brand[key];
    if (!src) continue;
    const image = Object.assign(new Image(), { src });
    await image.decode().catch(() => Promise.reject(new BrandError(key, 'picture')));
    const isVector = splitPicture(src).type === 'image/svg+xml';
    if (!isVector && Math.max(image.naturalWidth, image.naturalHeight) > BRAND_LIMITS.picturePixels)
      throw new BrandError(key, 'size');
  }
  return brand;
}

export async function readBrandFile(file: File): Promise<Brand> {
  if (file.size > BRAND_LIMITS.fileKilobytes * 1024) throw new BrandError('file', 'file');
  return checkPictures(parseBrand(await file.text()));
}

/** A picture's file as a `data:` URL. */
export async function readPicture(key: BrandPicture, file: File): Promise<string> {
  if (file.size > BRAND_LIMITS.pictureKilobytes * 1024) throw new BrandError(key, 'size');
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const url = `data:${file.type};base64,${btoa(bytes.join(''))}`;
  await checkPictures(readBrand({ ...EMPTY, [key]: url }));
  return url;
}

export function downloadBrand(brand: Brand): void {
  const text = `${JSON.stringify(readBrand(brand), null, 2)}\n`;
  const name =
    brand.name
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'my';
  download(`${name}.brand.json`, new Blob([text], { type: 'application/json' }));
}

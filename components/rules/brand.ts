// A brand is data from a stranger. It reaches a page only through `brandCss`, and its pictures only as pictures.
import { cssValue, type TokenType } from './brand-values.js';
import { TOKEN_TYPES } from './token-types.generated.js';

/* global atob */

export interface Brand {
  readonly format: 'pairs-brand';
  readonly version: 1;
  readonly name?: string;
  /** By custom property, such as `--pairs-color-brand`. */
  readonly tokens?: Readonly<Record<string, string>>;
  /** A base64 `data:` URL of a PNG, JPEG, WebP, GIF or SVG. */
  readonly logo?: string;
  /** As `logo`. */
  readonly cardBack?: string;
}

export const BRAND_PICTURES = ['logo', 'cardBack'] as const;
export type BrandPicture = (typeof BRAND_PICTURES)[number];
export type PictureAddresses = Readonly<Partial<Record<BrandPicture, string>>>;

export const BRAND_LIMITS = {
  nameCharacters: 60,
  pictureKilobytes: 256,
  /** Of a picture's longer side. It is checked where a brand is served. */
  picturePixels: 2048,
  fileKilobytes: 768,
} as const;

const FAULTS = {
  format: 'must be "pairs-brand", in a file of JSON',
  version: 'must be 1',
  file: `must be at most ${BRAND_LIMITS.fileKilobytes} KB`,
  unknown: 'is not a key or a token that a brand has',
  name: `must be one line of at most ${BRAND_LIMITS.nameCharacters} characters`,
  tokens: 'must be an object',
  color: 'must be a colour, in hex, by name, or as a function of numbers',
  dimension: 'must be a length, such as 12px',
  fontFamily: 'must be names of fonts, such as Georgia, serif',
  shadow: 'must be none, or a shadow such as 0 3px 6px grey',
  duration: 'must be a duration, such as 200ms',
  cubicBezier: 'must be a curve, such as cubic-bezier(0.3, 0, 0.5, 1)',
  picture: 'must be a base64 data: URL of a PNG, JPEG, WebP or GIF, or of an SVG with no script',
  size: `must be at most ${BRAND_LIMITS.pictureKilobytes} KB, and ${BRAND_LIMITS.picturePixels} pixels a side`,
} as const;

export type BrandFault = keyof typeof FAULTS;

export class BrandError extends Error {
  /** The brand's key, or the token, that is at fault. */
  readonly key: string;

  constructor(
    key: string,
    readonly fault: BrandFault,
  ) {
    // An unknown key may be anything, and a message is one short line.
    const shown = key.slice(0, 80).replace(/[\p{C}\u2028\u2029]/gu, '?');
    super(`"${shown}" ${FAULTS[fault]}.`);
    this.key = shown;
  }
}

const SIGNATURES: Readonly<Record<string, (file: string) => boolean>> = {
  'image/png': (file) => file.startsWith('\x89PNG\r\n\x1a\n'),
  'image/jpeg': (file) => file.startsWith('\xff\xd8\xff'),
  'image/webp': (file) => /^RIFF.{4}WEBP/s.test(file),
  'image/gif': (file) => /^GIF8[79]a/.test(file),
  // Refusing scripts only tells the designer early. What keeps an SVG safe is that it is never shown as a document.
  'image/svg+xml': (file) =>
    /^(\xef\xbb\xbf)?\s*</.test(file) &&
    /<(?![?!])\S*/.exec(file)?.[0] === '<svg' &&
    file.includes('http://www.w3.org/2000/svg') &&
    !/[<:]script\b|\son[a-z]+\s*=|javascript:/i.test(file),
};

/** The media type and the base64 of a brand's picture. */
export function splitPicture(url: string): { type: string; base64: string } {
  const [start = '', type = ''] = /^data:(image\/[a-z+]+);base64,/.exec(url) ?? [];
  return { type, base64: url.slice(start.length) };
}

function checkPicture(key: string, url: unknown): void {
  const { type, base64 } = splitPicture(typeof url === 'string' ? url : '');
  const isBase64 = base64.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(base64);
  const file = isBase64 ? atob(base64) : '';
  if (file.length > BRAND_LIMITS.pictureKilobytes * 1024) throw new BrandError(key, 'size');
  if (!SIGNATURES[type]?.(file)) throw new BrandError(key, 'picture');
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isName = (name: unknown): boolean =>
  typeof name === 'string' &&
  name.trim() !== '' &&
  [...name].length <= BRAND_LIMITS.nameCharacters &&
  !/[\p{Cc}\p{Cs}\u2028-\u202e]/u.test(name);

const TYPES: ReadonlyMap<string, TokenType> = new Map(Object.entries(TOKEN_TYPES));

/** Gives the value as a brand, or throws a `BrandError` for its first fault. */
export function readBrand(value: unknown): Brand {
  const { format, version, name, tokens = {}, logo, cardBack, ...others } = isObject(value) ? value : {};
  if (format !== 'pairs-brand') throw new BrandError('format', 'format');
  if (version !== 1) throw new BrandError('version', 'version');
  for (const key of Object.keys(others)) throw new BrandError(key, 'unknown');
  if (name !== undefined && !isName(name)) throw new BrandError('name', 'name');
  if (!isObject(tokens)) throw new BrandError('tokens', 'tokens');
  for (const [token, text] of Object.entries(tokens)) {
    const type = TYPES.get(token);
    if (!type || !cssValue(type, text)) throw new BrandError(token, type ?? 'unknown');
  }
  for (const [key, url] of Object.entries({ logo, cardBack })) if (url !== undefined) checkPicture(key, url);
  return value as Brand;
}

/** As `readBrand`, from a file's text. */
export function parseBrand(text: string): Brand {
  if (text.length > BRAND_LIMITS.fileKilobytes * 1024) throw new BrandError('file', 'file');
  try {
    // Some editors start a file with a byte order mark.
    return readBrand(JSON.parse(text.trimStart()));
  } catch (error) {
    throw error instanceof SyntaxError ? new BrandError('format', 'format') : error;
  }
}

const PICTURE_PROPERTIES = { logo: '--pairs-image-logo', cardBack: '--pairs-image-card-back' };
const PLAIN_ADDRESS = /^(data:image\/[a-z+]+;base64,)?[\w+/=.-]+$/;

/**
 * A brand's custom properties, with their values as CSS. Its pictures are inside them, unless they are given
 * addresses. Each value is checked again, and left out if it fails, so this is safe for any input.
 */
export function brandProperties(brand: Brand, pictures: PictureAddresses = brand): [string, string][] {
  const properties: [string, string][] = [];
  for (const [token, text] of Object.entries(brand.tokens ?? {})) {
    const type = TYPES.get(token);
    const value = type && cssValue(type, text);
    if (value) properties.push([token, value]);
  }
  for (const key of BRAND_PICTURES) {
    const address = pictures[key] ?? '';
    if (PLAIN_ADDRESS.test(address)) properties.push([PICTURE_PROPERTIES[key], `url("${address}")`]);
  }
  return properties;
}

/** The rule that gives a brand to a whole page. It may be put in a `<style>` as it is. */
export function brandCss(brand: Brand, pictures?: PictureAddresses): string {
  const declarations = brandProperties(brand, pictures).map((property) => property.join(':'));
  return `:root{${declarations.join(';')}}`;
}

// A brand as a page has it: its CSS inline, and its pictures as files, whose addresses change with the brand.
import { hash } from 'node:crypto';
import { type Brand, BRAND_PICTURES, brandCss, splitPicture } from '../../components/rules/brand.js';
import type { Medium } from '../media/medium.js';

/** The whole arcade's, or a room's, a deck's or an embed's own. */
export type BrandScope = 'arcade' | 'own';

export interface ServedBrand {
  readonly scope: BrandScope;
  readonly name?: string;
  readonly css: string;
  /** For the browser's own bars. */
  readonly color: string;
  /** The address of its logo, or else of a plain disc. No other brand, or version of this one, has the same. */
  readonly icon: string;
}

const PLAIN_ICON = 'icon.svg';

export const digestOf = (brand: Brand): string => hash('sha256', JSON.stringify(brand), 'hex').slice(0, 24);

const colorOf = ({ tokens }: Brand): string => tokens?.['--pairs-color-brand'] ?? 'blue';

function picturesOf(brand: Brand): { key: string; name: string; type: string; base64: string }[] {
  return BRAND_PICTURES.flatMap((key) => {
    const { type, base64 } = splitPicture(brand[key] ?? '');
    return type ? { key, name: `${key}.${type.replace(/^image\/|\+xml$/g, '')}`, type, base64 } : [];
  });
}

/** A brand whose pictures have only their types. It is small, and all that `serveBrand` needs. */
export const outlineOf = (brand: Brand): Brand => ({
  ...brand,
  ...Object.fromEntries(picturesOf(brand).map(({ key, type }) => [key, `data:${type};base64,`])),
});

/** `folder` is where its files are served. */
export function serveBrand(brand: Brand, scope: BrandScope, folder: string): ServedBrand {
  const addresses = Object.fromEntries(picturesOf(brand).map(({ key, name }) => [key, folder + name]));
  return {
    scope,
    name: brand.name,
    css: brandCss(brand, addresses),
    color: colorOf(brand),
    icon: addresses.logo ?? folder + PLAIN_ICON,
  };
}

/** By name. */
export function filesOf(brand: Brand): Map<string, Medium> {
  const disc = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1" fill="${colorOf(brand)}"/></svg>`;
  return new Map([
    [PLAIN_ICON, { type: 'image/svg+xml', content: Buffer.from(disc) }],
    ...picturesOf(brand).map(
      ({ name, type, base64 }) => [name, { type, content: Buffer.from(base64, 'base64') }] as const,
    ),
  ]);
}

export interface ArcadeBrand extends ServedBrand {
  /** By address. */
  readonly files: ReadonlyMap<string, Medium>;
}

export function serveArcadeBrand(brand: Brand): ArcadeBrand {
  const folder = `/brand/${digestOf(brand)}/`;
  const files = new Map(Array.from(filesOf(brand), ([name, file]) => [folder + name, file]));
  return { ...serveBrand(brand, 'arcade', folder), files };
}

// A shell is built once, with parts for each scope of brand: see `branded` in site/build/pages.ts.
import type { BrandScope, ServedBrand } from './served.js';

const PART = /<!--branded ([a-z ]+)-->([^]*?)<!--\/branded \1-->/g;
const OUR_NAME = /( · )?Pairs Arcade(?=<\/(?:title|h1)>)/g;
const STYLE = '<!--brand-style-->';

const keepParts = (html: string, scope: string): string =>
  html.replace(PART, (_, scopes: string, part: string) =>
    scopes.split(' ').includes(scope) ? keepParts(part, scope) : '',
  );

/** A shell with only the parts for a scope, and with slots where it had our name. */
export function shellFor(html: string, scope?: BrandScope): string {
  if (!scope) return keepParts(html, 'none');
  return keepParts(html, scope)
    .replace('<html ', `<html data-brand="${scope}" data-brand-name="@@brandName@@" `)
    .replace(OUR_NAME, (_, separator?: string) => (separator ? '@@brandSuffix@@' : '@@brandName@@'));
}

/** An arcade whose brand has no name keeps ours. A room or a deck then has none. */
export const nameOf = (brand?: ServedBrand): string =>
  brand?.name ?? (brand?.scope === 'own' ? '' : 'Pairs Arcade');

export function brandFills(brand: ServedBrand): Record<string, string> {
  const name = nameOf(brand);
  return {
    brandName: name,
    brandSuffix: name && ` · ${name}`,
    brandColor: brand.color,
    brandIcon: brand.icon,
  };
}

export const withBrandStyle = (html: string, { css }: ServedBrand): string =>
  html.replace(STYLE, () => `<style>${css}</style>`);

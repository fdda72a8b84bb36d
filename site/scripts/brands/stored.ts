// The brands that the server keeps. Each function rejects with an `ArcadeError`, and none is for the static build.
import type { BrandSummary, OwnBrands } from '../../../components/protocol/brands.js';
import type { Brand } from '../../../components/rules/brand.js';
import { request } from '../arcade/request.js';

const addressOf = (id: string): string => `/api/brands/${encodeURIComponent(id)}`;

export const ownBrands = (): Promise<OwnBrands> => request('GET', '/api/brands');
export const fetchBrand = (id: string): Promise<Brand> => request('GET', addressOf(id));
export const deleteBrand = (id: string): Promise<void> => request('DELETE', addressOf(id));

/** With an id, it replaces that brand. The server checks the file. */
export const storeBrand = (brand: object, id?: string): Promise<BrandSummary> =>
  id ? request('PUT', addressOf(id), brand) : request('POST', '/api/brands', brand);

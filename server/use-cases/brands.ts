import type { BrandSummary, OwnBrands } from '../../components/protocol/brands.js';
import {
  type Brand,
  BRAND_LIMITS,
  BrandError,
  type BrandFault,
  readBrand,
} from '../../components/rules/brand.js';
import { withCleanPictures } from '../brands/check.js';
import { digestOf, filesOf, outlineOf, serveBrand, type ServedBrand } from '../brands/served.js';
import { MOST_BRANDS } from '../limits.js';
import type { Medium } from '../media/medium.js';
import { Refusal } from '../refusal.js';
import type { Branded, BrandRecord, BrandRow } from '../store/brands.js';
import type { Player } from '../store/players.js';
import { isUnguessableId, permissionOf, requireMaker, unguessableId } from './makers.js';
import { checkQuota, storeUpload } from './quotas.js';
import type { Services } from './services.js';

/** The phrase for each fault. Any other is a token's `value`. */
const CAUSES: Partial<Record<BrandFault, string>> = {
  format: 'format',
  version: 'format',
  tokens: 'format',
  unknown: 'unknown',
  name: 'name',
  picture: 'picture',
  size: 'size',
};

function checkBrand(given: unknown): Brand {
  try {
    return withCleanPictures(readBrand(given));
  } catch (error) {
    if (!(error instanceof BrandError)) throw error;
    const values = { ...BRAND_LIMITS, key: error.key };
    throw new Refusal('invalid-brand', { cause: CAUSES[error.fault] ?? 'value', values });
  }
}

function rowOf({ now }: Services, owner: Player, id: string, given: unknown): BrandRow {
  const brand = checkBrand(given);
  const file = JSON.stringify(brand);
  return {
    id,
    owner_id: owner.id,
    digest: digestOf(brand),
    name: brand.name ?? '',
    bytes: Buffer.byteLength(file),
    created_at: now(),
    outline: JSON.stringify(outlineOf(brand)),
    file,
  };
}

const find = async ({ store }: Services, id?: string | null): Promise<BrandRecord | undefined> =>
  id && isUnguessableId(id) ? store.brands.find(id) : undefined;

async function requireOwn(services: Services, owner: Player, id: string): Promise<void> {
  if ((await find(services, id))?.owner_id !== owner.id) throw new Refusal('unknown-brand');
}

export function storeBrand(services: Services, owner: Player, given: unknown): Promise<BrandSummary> {
  const row = rowOf(services, owner, unguessableId(), given);
  return storeUpload(services, row.bytes, () => services.store.brands.add(row, checkQuota));
}

export async function replaceBrand(
  services: Services,
  owner: Player,
  id: string,
  given: unknown,
): Promise<BrandSummary> {
  await requireOwn(services, owner, id);
  const row = rowOf(services, owner, id, given);
  const brand = await storeUpload(services, row.bytes, () => services.store.brands.replace(row, checkQuota));
  if (!brand) throw new Refusal('unknown-brand');
  return brand;
}

export async function removeBrand(services: Services, player: Player, id: string): Promise<void> {
  const brand = await find(services, id);
  if (!brand || (brand.owner_id !== player.id && !player.isModerator)) throw new Refusal('unknown-brand');
  await services.store.brands.remove(brand);
}

export async function ownBrands(services: Services, player?: Player): Promise<OwnBrands> {
  return {
    standing: await permissionOf(services, player),
    brands: player ? await services.store.brands.list(player.id) : [],
    limits: { brands: MOST_BRANDS },
  };
}

/** Goes ahead of any other change that a request makes, so that a wrong brand leaves nothing half done. */
export async function checkBrandChoice(services: Services, owner: Player, id?: string | null): Promise<void> {
  if (typeof id !== 'string') return;
  await requireMaker(services, owner);
  await requireOwn(services, owner, id);
}

/** To a room or a deck of the owner's, after `checkBrandChoice`. Null takes its brand away, and undefined leaves it. */
export async function giveBrand(
  { store }: Services,
  owner: Player,
  to: Branded,
  id?: string | null,
): Promise<void> {
  if (id !== undefined && !(await store.brands.give(owner.id, to, id))) throw new Refusal('unknown-brand');
}

/** For whoever has its id. */
export async function findBrandFile(
  { store }: Services,
  id: string,
): Promise<Pick<BrandRow, 'digest' | 'file'>> {
  const brand = isUnguessableId(id) && (await store.brands.findFile(id));
  if (!brand) throw new Refusal('unknown-brand');
  return brand;
}

/** One of the files that a branded page names. */
export async function findServedFile(
  services: Services,
  id: string,
  digest: string,
  name: string,
): Promise<Medium> {
  const brand = await findBrandFile(services, id);
  const file = brand.digest === digest && filesOf(JSON.parse(brand.file) as Brand).get(name);
  if (!file) throw new Refusal('not-found');
  return file;
}

export async function findServedBrand(
  services: Services,
  id?: string | null,
): Promise<ServedBrand | undefined> {
  const brand = await find(services, id);
  return brand && serveBrand(JSON.parse(brand.outline) as Brand, 'own', `/api/brands/${id}/${brand.digest}/`);
}

/** For a player's download, one at a time, each as JSON. */
export async function* everyBrand({ store }: Services, owner: Player): AsyncGenerator<string> {
  for (const { id } of await store.brands.list(owner.id)) {
    const brand = await store.brands.findFile(id);
    if (brand) yield `{"id":"${id}","brand":${brand.file}}`;
  }
}

import type { QuotaCheck } from './decks.js';
import { eraseDeleted } from './erase.js';
import { asOwner, lockBranded } from './locks.js';
import type { Database, Schema } from './schema.js';
import { usageOf } from './storage.js';

export type BrandRow = Schema['brands'];
export type BrandRecord = Pick<BrandRow, 'id' | 'owner_id' | 'digest' | 'outline'>;

export interface ListedBrand {
  readonly id: string;
  readonly name: string;
  readonly bytes: number;
  readonly createdAt: number;
}

/** A room by its code, or a deck by its id. */
export type Branded = { readonly room: string } | { readonly deck: string };

function listed(db: Database, which: Partial<BrandRow>): Promise<ListedBrand[]> {
  return db
    .selectFrom('brands')
    .select(['id', 'name', 'bytes', 'created_at as createdAt'])
    .where((where) => where.and(which))
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
}

/** Stored brands. Only a brand's owner's own rooms and decks have it. */
export class Brands {
  constructor(private readonly db: Database) {}

  /** Stores a brand, unless its owner has the same one. */
  add(row: BrandRow, checkQuota: QuotaCheck): Promise<ListedBrand> {
    const { id, owner_id, digest } = row;
    return asOwner(this.db, owner_id, async (db) => {
      const [earlier] = await listed(db, { owner_id, digest });
      if (earlier) return earlier;
      await db.insertInto('brands').values(row).execute();
      checkQuota(await usageOf(db, owner_id));
      return (await listed(db, { id }))[0] as ListedBrand;
    });
  }

  /** Undefined unless the owner has a brand with the row's id. */
  async replace(row: BrandRow, checkQuota: QuotaCheck): Promise<ListedBrand | undefined> {
    const { id, owner_id, digest, name, bytes, outline, file } = row;
    const replaced = await asOwner(this.db, owner_id, async (db) => {
      const [before] = await listed(db, { id, owner_id });
      if (!before) return undefined;
      await db
        .updateTable('brands')
        .set({ digest, name, bytes, outline, file })
        .where('id', '=', id)
        .execute();
      if (bytes > before.bytes) checkQuota(await usageOf(db, owner_id));
      return { ...before, name, bytes };
    });
    await eraseDeleted(this.db);
    return replaced;
  }

  find(id: string): Promise<BrandRecord | undefined> {
    const brands = this.db.selectFrom('brands').select(['id', 'owner_id', 'digest', 'outline']);
    return brands.where('id', '=', id).executeTakeFirst();
  }

  findFile(id: string): Promise<Pick<BrandRow, 'digest' | 'file'> | undefined> {
    return this.db.selectFrom('brands').select(['digest', 'file']).where('id', '=', id).executeTakeFirst();
  }

  /** The latest first. */
  list(ownerId: number): Promise<ListedBrand[]> {
    return listed(this.db, { owner_id: ownerId });
  }

  /** False, with nothing changed, unless the brand is the owner's. */
  give(ownerId: number, to: Branded, id: string | null): Promise<boolean> {
    return asOwner(this.db, ownerId, async (db) => {
      if (id !== null && !(await listed(db, { id, owner_id: ownerId })).length) return false;
      if ('room' in to)
        await db.updateTable('rooms').set('brand_id', id).where('code', '=', to.room).execute();
      else await db.updateTable('decks').set('brand_id', id).where('id', '=', to.deck).execute();
      return true;
    });
  }

  async remove({ id, owner_id }: BrandRecord): Promise<void> {
    await asOwner(this.db, owner_id, async (db) => {
      await lockBranded(db, id);
      await db.deleteFrom('brands').where('id', '=', id).execute();
    });
    await eraseDeleted(this.db);
  }
}

// Stored brands. Types only.
//
// `POST /api/brands` and `PUT /api/brands/<id>` take a brand file as their body, with the permission that decks need, and
// answer with a `BrandSummary`. Whoever has the id can `GET` the file there, from any origin. `DELETE`, by its owner or a
// moderator, answers 204. To anybody else, a brand that is not theirs to change is `unknown-brand`.
//
// Refusals: `body-too-large`, `invalid-brand`, `unknown-brand`, `over-quota`, `storage-full`.
import type { MakerPermission } from './decks.js';

export interface BrandSummary {
  readonly id: string;
  /** May be empty. */
  readonly name: string;
  readonly bytes: number;
  readonly createdAt: number;
}

/** The answer to `GET /api/brands`, which a guest may ask too. */
export interface OwnBrands {
  readonly standing: MakerPermission;
  /** The latest first. */
  readonly brands: readonly BrandSummary[];
  readonly limits: { readonly brands: number };
}

/** Part of the body that makes a room or a deck, or of a `PATCH` to one. */
export interface BrandChoice {
  /** The id of one of the caller's own brands, or null for the arcade's look. */
  readonly brand?: string | null;
}

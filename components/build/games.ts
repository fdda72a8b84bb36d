import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { COMPONENTS, filesIn } from './files.js';

const listing = z.strictObject({
  /** Its tag. The class is in the file of that name. */
  element: z.string(),
  /** Its place on the landing page. */
  order: z.number(),
  description: z.string(),
  /** The `@fontsource` package of its display font. */
  font: z.string().optional(),
  /** Its page, if that is not `/games/<id>/`. */
  address: z.string().optional(),
  /** Whether a friend can be challenged to the same deal. In a game that takes a deck, one always can. */
  challenge: z.boolean().optional(),
});

export type Listing = z.infer<typeof listing> & { readonly id: string };

function readListing(id: string): Listing {
  const path = `games/${id}/listing.json`;
  const { data, error } = listing.safeParse(JSON.parse(readFileSync(join(COMPONENTS, path), 'utf8')));
  if (!data) throw new Error(`components/${path} is wrong: ${z.prettifyError(error)}`);
  return { id, ...data };
}

/** What each folder of `components/games` says of its game, in order. */
export const listGames = (): Listing[] =>
  filesIn(join(COMPONENTS, 'games'))
    .map(readListing)
    .sort((one, other) => one.order - other.order);

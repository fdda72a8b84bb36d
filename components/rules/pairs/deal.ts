import { COLOURS, EYES, type Face, MOUTHS } from '../faces/face.js';
import { layTable, type Table } from '../matching.js';
import { createRandom } from '../random.js';
import type { Level } from './levels.js';

/** How many faces a board can hold with no two differing by colour alone. */
export const EXPRESSIONS = EYES.length * MOUTHS.length;

export interface Deal {
  readonly table: Table;
  /** What the table's cards show, by face. Empty when the designer's own deck supplies the faces. */
  readonly faces: readonly Face[];
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function deal(seed: string, { cards, setSize }: Level, deckSize?: number): Deal {
  const random = createRandom(seed);
  const sets = cards / setSize;
  if (deckSize) {
    return { table: layTable(random, random.shuffle(upTo(deckSize)).slice(0, sets), setSize), faces: [] };
  }
  const faces = random
    .shuffle(EYES.flatMap((eyes) => MOUTHS.map((mouth) => ({ eyes, mouth }))))
    .slice(0, sets)
    .map((expression) => ({ colour: random.pick(COLOURS), ...expression }));
  return { table: layTable(random, upTo(sets), setSize), faces };
}

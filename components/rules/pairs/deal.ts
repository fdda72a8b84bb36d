import { COLOURS, EYES, type Face, MOUTHS } from '../faces/face.js';
import { layTable, type Table } from '../matching.js';
import { createRandom } from '../random.js';
import type { Level } from './levels.js';

const ALL_EXPRESSIONS = EYES.flatMap((eyes) => MOUTHS.map((mouth) => ({ eyes, mouth })));

/** How many faces a board can hold with no two differing by colour alone. */
export const EXPRESSIONS = ALL_EXPRESSIONS.length;

export interface Deal {
  readonly table: Table;
  /** What the table's cards show, by face. Empty when the designer's own deck supplies the faces. */
  readonly faces: readonly Face[];
}

const upTo = (length: number): number[] => [...Array(length).keys()];

export function deal(seed: string, { cards, setSize, alike }: Level, deckSize?: number): Deal {
  const random = createRandom(seed);
  const sets = cards / setSize;
  if (deckSize) {
    return { table: layTable(random, random.shuffle(upTo(deckSize)).slice(0, sets), setSize), faces: [] };
  }
  const faces = random
    .shuffle(ALL_EXPRESSIONS)
    .slice(0, sets)
    .map(({ eyes, mouth }) => ({ colour: random.pick(COLOURS), eyes, mouth }));
  return { table: layTable(random, upTo(sets), setSize, alike), faces };
}

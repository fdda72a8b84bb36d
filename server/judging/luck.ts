// Weighs "saw the deal" against "guessed". Whatever an honest player remembers and however they choose, a card that
// they have never seen is any of the unseen cards alike. So the product of the likelihood ratios is a martingale, and
// by Ville's inequality it ever passes N with a chance under 1 in N.
import type { Table } from '../../components/rules/matching.js';

/** One table, and the cards that were turned on it, in order. */
export interface PlayedTable extends Pick<Table, 'cards' | 'setSize' | 'shared'> {
  readonly turned: readonly number[];
}

/** How often a suspect uses the deal in place of a guess. The lower ones describe those who miss on purpose. */
const PEEK_RATES = [0.3, 0.6, 0.9];

interface Guess {
  readonly chance: number;
  readonly isRight: boolean;
}

/** Each time that an unseen card was turned to go on with a set, and could have been right. */
function blindGuesses({ cards, setSize, shared, turned }: PlayedTable): Guess[] {
  // Where sets have a face in common these chances would be too low, and an honest player would pay for it.
  if (shared) return [];
  const guesses: Guess[] = [];
  const seen = new Set<number>();
  const seenOfFace = new Map<number | undefined, number>();
  /** The attempt under way: its face, and how many of its cards are up. */
  let wanted: number | undefined;
  let open = 0;
  for (const card of turned) {
    const face = cards[card];
    if (!seen.has(card)) {
      const hidden = setSize - (seenOfFace.get(wanted) ?? 0);
      if (open && hidden)
        guesses.push({ chance: hidden / (cards.length - seen.size), isRight: face === wanted });
      seen.add(card);
      seenOfFace.set(face, (seenOfFace.get(face) ?? 0) + 1);
    }
    open = open && face !== wanted ? 0 : (open + 1) % setSize;
    wanted = face;
  }
  return guesses;
}

/**
 * The highest that the odds on "saw the deal" ever stood. They are the mean over every rate of peeking and every table
 * at which it might have begun, since each level has a board, and honest levels must not pay for a dishonest one.
 * `tablesInGame` counts those never reached too: it must not depend on how the game went.
 */
export function oddsOfPeeking(tables: readonly PlayedTable[], tablesInGame: number): number {
  const share = 1 / (PEEK_RATES.length * tablesInGame);
  const suspects = PEEK_RATES.map((rate) => ({ rate, odds: 0 }));
  let highest = 0;
  for (const table of tables) {
    for (const suspect of suspects) suspect.odds += share;
    for (const { chance, isRight } of blindGuesses(table)) {
      let total = 0;
      for (const suspect of suspects) {
        suspect.odds *= 1 - suspect.rate + (isRight ? suspect.rate / chance : 0);
        total += suspect.odds;
      }
      highest = Math.max(highest, total);
    }
  }
  return highest;
}

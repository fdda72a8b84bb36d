import { advance } from '../../components/rules/game.js';
import { pairsRules } from '../../components/rules/pairs/rules.js';

/** The table's cards, grouped by face. */
export function setsOf({ cards }) {
  const sets = new Map();
  cards.forEach((face, card) => sets.set(face, [...(sets.get(face) ?? []), card]));
  return [...sets.values()];
}

/** The moves of a game with no miss, which takes `msPerSet` over each set and ends after so many levels. */
export function perfectPairs(seed, { levels = 6, msPerSet = 0 } = {}) {
  let state = pairsRules.start(seed, {});
  let t = 0;
  const moves = [];
  const play = (move) => {
    moves.push(move);
    state = advance(pairsRules, state, move);
  };
  for (let level = 1; level <= levels; level++) {
    if (level > 1) play({ t, type: 'next' });
    for (const set of setsOf(state.table)) {
      t += msPerSet;
      for (const value of set) play({ t, type: 'flip', value });
    }
  }
  if (levels < 6) play({ t, type: 'end' });
  return moves;
}

/** As much perfect play as a real server neither holds nor needs a wait for. It always scores 1,592. */
export const LUCKY_START = { levels: 2, msPerSet: 200 };

// Plays Pairs and Match-up by the rules alone, as a person would or as a cheat would.
import { advance, TIMEOUT } from '../../components/rules/game.js';
import { matchUpRules } from '../../components/rules/match-up/rules.js';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { createRandom } from '../../components/rules/random.js';

/** The next card, for a player who knows the faces of the `known` cards, and may peek at the rest. */
function choose({ cards, setSize, open, matched }, known, random, peeks) {
  const down = [...cards.keys()].filter((card) => !open.includes(card) && !matched.includes(card));
  const [remembered, unknown] = [true, false].map((is) => down.filter((card) => known.has(card) === is));
  const like = (card, among) => among.filter((other) => cards[other] === cards[card]);
  if (!open.length)
    return remembered.find((card) => like(card, remembered).length === setSize) ?? random.pick(unknown);
  return like(open[0], remembered)[0] ?? (peeks ? like(open[0], unknown)[0] : random.pick(unknown));
}

/**
 * The moves of a whole game, or of so many `levels`. The player keeps the last `memory` cards in mind, and turns the
 * nth card `gapMs(n)` after the one before. `peekRate(level)` is how often they use the deal in place of a guess.
 */
export function playCards(
  rules,
  seed,
  options,
  { levels = Infinity, memory = Infinity, gapMs = () => 400, peekRate = () => 0 } = {},
) {
  const random = createRandom(`player of ${seed}`);
  const moves = [];
  const known = new Set();
  let state = rules.start(seed, options);
  let [t, level, flips] = [0, 1, 0];

  function nextMove() {
    if (rules.phase(state) === 'level-clear') {
      known.clear();
      return { t, type: level++ < levels ? 'next' : 'end' };
    }
    t += gapMs(flips++);
    const deadline = rules.deadline?.(state) ?? Infinity;
    if (t >= deadline) return { t: deadline, type: TIMEOUT };
    const value = choose(state.table, known, random, random.below(100) < 100 * peekRate(level));
    known.delete(value);
    known.add(value);
    if (known.size > memory) known.delete(known.values().next().value);
    return { t, type: 'flip', value };
  }

  while (rules.phase(state) !== 'over') {
    moves.push(nextMove());
    state = advance(rules, state, moves.at(-1));
  }
  return moves;
}

/**
 * A game that the real judge passes: a flawless memory, blind guesses and the fastest hands. Two levels take under the
 * two seconds that a round's clock may be ahead, so they can be submitted at once; more need a wait.
 */
export const honestPairs = (seed, { levels = 6, msPerCard = 60 } = {}) =>
  playCards(pairsRules, seed, {}, { levels, gapMs: () => msPerCard });

export const honestMatchUp = (seed, difficulty, { msPerCard = 60 } = {}) =>
  playCards(matchUpRules, seed, { difficulty }, { gapMs: () => msPerCard });

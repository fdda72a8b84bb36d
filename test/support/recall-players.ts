// People who play Recall by its rules, from what a screen would show them.
import { advance, IllegalMove } from '../../components/rules/game.js';
import { createRandom } from '../../components/rules/random.js';
import { faceAt } from '../../components/rules/recall/faces.js';
import { answerOf } from '../../components/rules/recall/question.js';
import { recallRules } from '../../components/rules/recall/rules.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Words that are no slip of one another. */
export function wordList(size) {
  const word = (index) =>
    [...index.toString(26).padStart(3, '0')].map((digit) => LETTERS[parseInt(digit, 26)].repeat(2));
  return Array.from({ length: size }, (_, index) => [
    { text: `q${word(index).join('')}`, lang: 'fr' },
    `a${word(index).join('')}`,
  ]);
}

export function rightMove({ deck, question, verdict }) {
  if (verdict || question.way === 'show') return { type: 'next' };
  if (question.way === 'type') return { type: 'type', text: faceAt(deck, answerOf(question)).text };
  return { type: 'choose', value: question.choices.findIndex(({ entry }) => entry === question.entry) };
}

export function wrongMove(state) {
  const { type, value } = rightMove(state);
  if (type === 'next') return { type };
  return type === 'type' ? { type, text: 'no idea' } : { type, value: Number(!value) };
}

/** Right, but for the first asking of some entries. */
export const missing =
  (...entries) =>
  (state) =>
    (entries.includes(state.question.entry) && !state.missed.includes(state.question.entry)
      ? wrongMove
      : rightMove)(state);

/** Plays to the end. `states` are those that each move was played on. */
export function playRecall(
  { seed = 'seed', options, deck, gapMs = 1000, opening = [] },
  chooseMove = rightMove,
) {
  let state = recallRules.start(seed, recallRules.readOptions(options), deck);
  const [moves, states] = [[], []];
  while (!state.isOver) {
    const move = { t: (moves.length + 1) * gapMs, ...(opening[moves.length] ?? chooseMove(state)) };
    moves.push(move);
    states.push(state);
    state = advance(recallRules, state, move);
    if (state instanceof IllegalMove) throw new Error(`${JSON.stringify(move)}: ${state.reason}`);
  }
  return { state, states, moves, outcome: recallRules.outcome(state) };
}

/**
 * Knows some entries, and otherwise guesses as cleverly as their memory allows: they recall the last `memory` answers
 * that were on show, and where each lay. They rule those out, and try the place that has been right least often.
 */
export function pupil({ knows, memory, seed }) {
  const random = createRandom(seed);
  const seen = [];
  return (state) => {
    const { question, verdict } = state;
    const right = rightMove(state);
    if (verdict || question.way === 'show') {
      seen.push({
        entry: question.entry,
        place: question.choices.findIndex(({ entry }) => entry === question.entry),
      });
      return right;
    }
    const recalled = memory ? seen.slice(-memory) : [];
    const isSure = (entry) => knows(entry) || recalled.some((each) => each.entry === entry);
    // A lesson goes on until they have it.
    if (isSure(question.entry) || question.isRepeat) return right;
    if (question.way === 'type') return wrongMove(state);
    const timesRight = (value) => recalled.filter(({ place }) => place === value).length;
    const open = random.shuffle(question.choices.flatMap(({ entry }, value) => (isSure(entry) ? [] : value)));
    return { type: 'choose', value: open.sort((one, other) => timesRight(one) - timesRight(other))[0] };
  };
}

// What a player has known, kept by each entry's own words. So a deck may be corrected, reordered or added to, and
// only the entries that changed are new again.
import type { Kept, Records } from '../../kit/index.js';
import { createRandom, type Deck } from '../../rules/index.js';
import { setOf } from '../../rules/recall/faces.js';
import { askableIn } from '../../rules/recall/options.js';
import { type RecallState, rightIn } from '../../rules/recall/rules.js';
import { type Lesson, MOST_IN_A_LESSON } from '../../rules/recall/sitting.js';

/** Five of the largest decks, in about 60 KB. The longest unasked are forgotten first. */
const MOST_REMEMBERED = 5000;
const [KNOWN, MISSED] = ['+', '-'];

/** Each is a sign and a fingerprint, the latest last. */
const memoryIn = (records: Records): Kept<string[]> =>
  records.own('memory', (raw) => (Array.isArray(raw) ? raw.filter((item) => typeof item === 'string') : []));

/** A picture's address may differ from one visit to the next, so it goes by its description. */
function fingerprint(deck: Deck, entry: number, from: unknown): string {
  const words = setOf(deck, entry).map(({ text, description }) => text ?? description);
  const random = createRandom(JSON.stringify([from, words]));
  return [random.below(36 ** 4), random.below(36 ** 4)].map((part) => part.toString(36)).join('');
}

/** Notes how the latest answer leaves its entry. A choice may be a guess, so outside `learn` it proves nothing. */
export function remember(records: Records, state: RecallState): void {
  const { deck, options, question, missed } = state;
  const isKnown =
    rightIn(state).includes(question.entry) && (options.ask === 'learn' || question.way === 'type');
  if (options.ask === 'listen' || !(isKnown || missed.includes(question.entry))) return;
  const memory = memoryIn(records);
  const print = fingerprint(deck, question.entry, options.from);
  const others = memory.value.filter((item) => item.slice(1) !== print);
  memory.set([...others, (isKnown ? KNOWN : MISSED) + print].slice(-MOST_REMEMBERED));
}

/** What was missed, then what is new, then what has been known for longest. Undefined if all of the deck is new. */
export function nextLesson(records: Records, { deck, options }: RecallState): Lesson | undefined {
  const places = new Map(memoryIn(records).value.map((item, place) => [item, place]));
  const entries = askableIn(deck, options).map((entry) => {
    const print = fingerprint(deck, entry, options.from);
    return { entry, isMissed: places.has(MISSED + print), knownAt: places.get(KNOWN + print) ?? -1 };
  });
  if (entries.every(({ isMissed, knownAt }) => !isMissed && knownAt < 0)) return undefined;
  const taken = entries
    .sort((one, other) => Number(other.isMissed) - Number(one.isMissed) || one.knownAt - other.knownAt)
    .slice(0, MOST_IN_A_LESSON);
  return {
    fresh: taken.flatMap(({ entry, knownAt }) => (knownAt < 0 ? entry : [])),
    known: taken.flatMap(({ entry, knownAt }) => (knownAt < 0 ? [] : entry)),
  };
}

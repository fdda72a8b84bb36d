// What is right for a step, and what is offered beside it.
import type { Deck } from '../deck.js';
import type { Random } from '../random.js';
import {
  canType,
  faceAt,
  indexOf,
  isFormOf,
  keysAt,
  matchesOf,
  type Place,
  placesWith,
  sameAs,
} from './faces.js';
import type { RecallOptions } from './options.js';
import type { Step } from './sitting.js';
import { type Closeness, judge } from './spelling.js';

const CHOICES = 4;
/** So many faces of a large deck are looked at for one question's choices. */
const CANDIDATES = 60;

export const promptOf = ({ entry, from }: Step): Place => ({ entry, face: from });

/** The face that a step asks for next. */
export const answerOf = ({ entry, from, wanted: [face = from] }: Step): Place => ({ entry, face });

function candidatesFor(deck: Deck, { face }: Place, random: Random): Place[] {
  const column = indexOf(deck).columns[face] ?? [];
  return column.length > CANDIDATES
    ? Array.from({ length: CANDIDATES }, () => random.pick(column))
    : random.shuffle(column);
}

/**
 * The answer among up to three faces of its column, none of which is right for any entry with the same prompt.
 * Entries of a higher `preference` are taken first.
 */
export function choicesFor(
  deck: Deck,
  step: Step,
  random: Random,
  preference: (entry: number) => number,
): Place[] {
  const answer = answerOf(step);
  const right = sameAs(deck, promptOf(step)).flatMap((prompt) => matchesOf(deck, prompt));
  const taken = new Set([answer, ...right].flatMap((place) => keysAt(deck, place)));
  const choices = [answer];
  const candidates = candidatesFor(deck, answer, random).sort(
    (one, other) => preference(other.entry) - preference(one.entry),
  );
  for (const place of candidates) {
    const keys = keysAt(deck, place);
    if (choices.length === CHOICES || place.entry === step.entry || keys.some((key) => taken.has(key)))
      continue;
    choices.push(place);
    for (const key of keys) taken.add(key);
  }
  return random.shuffle(choices);
}

/** The faces of its own entry that may be typed for a step. What is heard may itself be written down. */
export function typeableFor(deck: Deck, { ask }: RecallOptions, step: Step): Place[] {
  const prompt = promptOf(step);
  const places =
    ask === 'listen'
      ? [prompt, ...matchesOf(deck, prompt)]
      : step.wanted.map((face) => ({ entry: step.entry, face }));
  return places.filter((place) => canType(faceAt(deck, place)));
}

/** How close a typed answer is, and to which of the entry's faces. */
export function judgeTyped(
  deck: Deck,
  options: RecallOptions,
  step: Step,
  typed: string,
): { readonly closeness: Closeness; readonly face?: number } {
  const own = typeableFor(deck, options, step).map((place) => ({
    face: place.face,
    closeness: judge(typed, faceAt(deck, place)),
  }));
  const exact = own.find(({ closeness }) => closeness === 'right');
  if (exact) return exact;

  const prompt = promptOf(step);
  const twins = sameAs(deck, prompt)
    // The same letters in another column are another word: "pain" in French is not "pain" in English.
    .filter(({ entry, face }) => entry !== step.entry && (face === step.from || options.from === 'any'))
    .filter((twin) => isFormOf(deck, twin, prompt) || isFormOf(deck, prompt, twin));
  const twinEntries = new Map(twins.map((twin) => [twin.entry, twin.face]));
  // Only the faces that have these very letters can be right, however many entries share the prompt.
  const written = placesWith(deck, typed);
  if (written.some(({ entry, face }) => (twinEntries.get(entry) ?? face) !== face))
    return { closeness: 'right', face: own[0]?.face };
  // Another entry's answer is a mix-up, and no slip of the finger.
  const isMixUp = written.some(({ entry, face }) => entry !== step.entry && step.wanted.includes(face));
  return (!isMixUp && own.find(({ closeness }) => closeness === 'nearly')) || { closeness: 'wrong' };
}

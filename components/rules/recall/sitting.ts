// Which entries a game has, and the order of its steps.
import type { Deck } from '../deck.js';
import type { Random } from '../random.js';
import { matchesOf, setOf } from './faces.js';
import { askableIn, promptsOf, type RecallOptions } from './options.js';

/** One entry's turn to be shown or asked. */
export interface Step {
  readonly way: 'show' | 'choose' | 'type';
  readonly entry: number;
  /** The face that is the question. */
  readonly from: number;
  /** The faces that are still to be given, each as an answer of its own. */
  readonly wanted: readonly number[];
  readonly isRepeat?: boolean;
}

/** The entries of a game of `learn`: those to teach, and those known already, which are only asked. */
export interface Lesson {
  readonly fresh: readonly number[];
  readonly known: readonly number[];
}

/** A larger deck is sampled. */
export const MOST_ASKED = 50;
export const MOST_IN_A_LESSON = 20;
const SHOWN_TOGETHER = 4;
/** How many steps lie between a miss and its repeat in `learn`. */
const REPEAT_AFTER = 3;

const stepOf = (deck: Deck, way: Step['way'], entry: number, from: number): Step => ({
  way,
  entry,
  from,
  wanted: matchesOf(deck, { entry, face: from }).map(({ face }) => face),
});

/** Each entry once, in any order. */
export function quizSteps(deck: Deck, options: RecallOptions, random: Random): Step[] {
  const entries = random.shuffle(askableIn(deck, options)).slice(0, MOST_ASKED);
  return entries.map((entry) => {
    const from = random.pick(promptsOf(deck, entry, options));
    const step = stepOf(deck, options.ask === 'type' ? 'type' : 'choose', entry, from);
    if (options.ask !== 'listen') return step;
    // What is heard has one answer, and a lone word is its own.
    const seen = step.wanted.filter((face) => !setOf(deck, entry)[face]?.audio);
    const wanted = seen.length ? seen : step.wanted;
    return { ...step, wanted: [wanted.length ? random.pick(wanted) : from] };
  });
}

export const firstLesson = (deck: Deck, options: RecallOptions): Lesson => ({
  fresh: askableIn(deck, options).slice(0, MOST_IN_A_LESSON),
  known: [],
});

export const writeLesson = ({ fresh, known }: Lesson): string => `${fresh.join()};${known.join()}`;

export function readLesson(text: string, deck: Deck, options: RecallOptions): Lesson | undefined {
  const lists = /^[\d,]*;[\d,]*$/.test(text) ? text.split(';') : [];
  const [fresh = [], known = []] = lists.map((list) => list.match(/\d+/g)?.map(Number) ?? []);
  const entries = new Set([...fresh, ...known]);
  const isSound =
    entries.size === firstLesson(deck, options).fresh.length &&
    entries.size === fresh.length + known.length &&
    [...entries].every((entry) => promptsOf(deck, entry, options).length);
  return isSound ? { fresh, known } : undefined;
}

/** As few groups as will do, all of about one size. */
function inGroups(entries: readonly number[]): number[][] {
  const count = Math.ceil(entries.length / SHOWN_TOGETHER);
  const edge = (group: number): number => Math.ceil((group * entries.length) / count);
  return Array.from({ length: count }, (_, group) => entries.slice(edge(group), edge(group + 1)));
}

/**
 * A group is shown, and asked by choice. It is typed only after the next group, or the known entries, have come
 * between, so that typing it takes more than an echo.
 */
export function lessonSteps(deck: Deck, options: RecallOptions, lesson: Lesson, random: Random): Step[] {
  const froms = new Map(
    [...lesson.fresh, ...lesson.known].map((entry) => [entry, random.pick(promptsOf(deck, entry, options))]),
  );
  const steps = (way: Step['way'], entries: readonly number[] = []): Step[] =>
    entries.map((entry) => stepOf(deck, way, entry, froms.get(entry) ?? 0));
  // The last one stays last, so that nothing is asked straight after it was on show.
  const mixed = (group: readonly number[] = []): number[] => [
    ...random.shuffle(group.slice(0, -1)),
    ...group.slice(-1),
  ];
  const groups = inGroups(lesson.fresh);
  return [
    ...groups.flatMap((group, index) => [
      ...steps('show', group),
      ...steps('choose', mixed(group)),
      ...steps('type', mixed(groups[index - 1])),
    ]),
    ...steps('type', random.shuffle(lesson.known)),
    ...steps('type', mixed(groups.at(-1))),
  ];
}

/** The steps to come after a miss. In `learn` it comes back soon, and until it is right; otherwise once, at the end. */
export function withRepeat(deck: Deck, { ask }: RecallOptions, steps: readonly Step[], missed: Step): Step[] {
  const { way, entry, from, wanted, isRepeat } = missed;
  const whole = ask === 'listen' ? { way, entry, from, wanted } : stepOf(deck, way, entry, from);
  const repeat = { ...whole, isRepeat: true };
  if (ask !== 'learn') return isRepeat ? [...steps] : [...steps, repeat];
  const typing = steps.findIndex((step) => step.entry === entry);
  const place = typing < 0 ? REPEAT_AFTER : Math.min(REPEAT_AFTER, typing);
  return [...steps.slice(0, place), repeat, ...steps.slice(place)];
}

import { type EntryMisses, IllegalMove, type Recording, replay, type Rules } from './game.js';

const mostFirst = (one: EntryMisses, other: EntryMisses): number =>
  other.misses - one.misses || one.entry - other.entry;

/** A list of entries, each as often as it was missed, counted. */
export function countMisses(missed: readonly number[]): EntryMisses[] {
  const counts = new Map<number, number>();
  for (const entry of missed) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return Array.from(counts, ([entry, misses]) => ({ entry, misses })).sort(mostFirst);
}

/** How often each entry of its deck was missed in a finished game, most first. */
export function missedEntries(rules: Rules, recording: Recording): EntryMisses[] {
  const isInDeck = ({ entry }: { readonly entry: number }): boolean => Boolean(recording.deck?.[entry]);
  if (rules.misses) return rules.misses(recording).filter(isInDeck).sort(mostFirst);
  const end = replay(rules, recording);
  const answers = end instanceof IllegalMove ? [] : (rules.outcome(end).answers ?? []);
  return countMisses(answers.filter((each) => !each.isRight && isInDeck(each)).map(({ entry }) => entry));
}

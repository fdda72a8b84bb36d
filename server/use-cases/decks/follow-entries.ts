// Which entry of a corrected deck is which of the earlier one. A list has no ids, so this goes by what the entries say.
import { type Deck, facesOf } from '../../../components/rules/deck.js';

/** An entry's faces, as they are compared. */
type Faces = readonly string[];

/** How many of the earlier entries, from where it stands, a reworded entry is compared with. */
const NEARBY = 20;
/** How much of a face must be unchanged for the change to count as a typo's. */
const UNCHANGED_SHARE = 0.6;

const comparable = (deck: Deck): Faces[] =>
  deck.map((entry) =>
    facesOf(entry).map(({ text, description = '' }) => (text ?? description).normalize().toLowerCase()),
  );

/** The indexes of the entries that have each key. */
function indexBy(entries: readonly Faces[], keysOf: (faces: Faces) => Faces): Map<string, number[]> {
  const indexes = new Map<string, number[]>();
  for (const [index, faces] of entries.entries()) {
    for (const key of new Set(keysOf(faces))) {
      if (!indexes.has(key)) indexes.set(key, []);
      indexes.get(key)?.push(index);
    }
  }
  return indexes;
}

function isAlike(one: string, other = ''): boolean {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return start + end >= UNCHANGED_SHARE * Math.max(one.length, other.length);
}

/** For each entry of `after`, its index in `before`, or undefined if it is new. */
export function followEntries(before: Deck, after: Deck): (number | undefined)[] {
  const [earlier, later] = [comparable(before), comparable(after)];
  const origins = later.map((): number | undefined => undefined);
  const free = new Set(earlier.keys());
  const follow = (candidatesFor: (faces: Faces, index: number) => readonly number[]): void => {
    for (const [index, faces] of later.entries())
      origins[index] ??= candidatesFor(faces, index).find((candidate) => free.delete(candidate));
  };

  // The same faces, in any order.
  const whole = (faces: Faces): string => JSON.stringify(faces.toSorted());
  const byWhole = indexBy(earlier, (faces) => [whole(faces)]);
  follow((faces) => byWhole.get(whole(faces)) ?? []);

  // A face that no other entry has. One that several have, such as a gender, tells nothing.
  const [hadFace, hasFace] = [indexBy(earlier, (faces) => faces), indexBy(later, (faces) => faces)];
  const isUnique = (face: string): boolean =>
    hadFace.get(face)?.length === 1 && hasFace.get(face)?.length === 1;
  follow((faces) => faces.filter(isUnique).flatMap((face) => hadFace.get(face) ?? []));

  // Nearly the same faces, in nearly the same place.
  follow((faces, index) => {
    const start = (origins.slice(0, index).findLast((origin) => origin !== undefined) ?? -1) + 1;
    const nearby = Array.from({ length: NEARBY }, (_, offset) => start + offset);
    return nearby.filter((candidate) => earlier[candidate]?.every((face, at) => isAlike(face, faces[at])));
  });
  return origins;
}

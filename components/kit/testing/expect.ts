/** A promise was not kept. Any other error is one that the game threw. */
export class Broken extends Error {}

export function expect(isKept: unknown, cause: string): asserts isKept {
  if (!isKept) throw new Broken(cause);
}

/** JSON that also sees into the maps and sets that a state may have. */
export const serialise = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    part instanceof Map || part instanceof Set ? [...part] : part,
  ) ?? 'nothing';

const SHOWN_EACH_SIDE = 50;

/** Compares two values as text, and quotes the place where they part. */
export function expectSame(actual: unknown, wanted: unknown, cause: string): void {
  const asText = (value: unknown): string => (typeof value === 'string' ? value : serialise(value));
  const [one, other] = [asText(actual), asText(wanted)];
  if (one === other) return;
  let at = 0;
  while (one[at] === other[at]) at++;
  const quote = (text: string): string => text.slice(Math.max(0, at - SHOWN_EACH_SIDE), at + SHOWN_EACH_SIDE);
  throw new Broken(`${cause}: “${quote(one)}” in place of “${quote(other)}”`);
}

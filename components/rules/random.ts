/** A stream of numbers that depends on its seed alone. Stored games replay through it: never change it. */
export interface Random {
  /** A whole number from 0 up to, but not including, `limit`; each is equally likely. */
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
  /** A copy of `items`, with every order equally likely. */
  shuffle<T>(items: readonly T[]): T[];
}

const RANGE = 2 ** 32;
const WARM_UP_STEPS = 16;

/** The Small Fast Counting generator (sfc32), with the seed stirred in a character at a time. */
export function createRandom(seed: string): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];

  function next(): number {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  for (let index = 0; index < seed.length; index++) {
    a ^= Math.imul(seed.charCodeAt(index) + 1, 0x85ebca6b);
    next();
  }
  for (let step = 0; step < WARM_UP_STEPS; step++) next();

  function below(limit: number): number {
    // Numbers past the last whole multiple of the limit would favour low results.
    const fairRange = Math.floor(RANGE / limit) * limit;
    let drawn = next();
    while (drawn >= fairRange) drawn = next();
    return drawn % limit;
  }

  return {
    below,
    pick: <T>(items: readonly T[]) => items[below(items.length)] as T,
    shuffle<T>(items: readonly T[]) {
      const left = [...items];
      return items.map(() => left.splice(below(left.length), 1)[0] as T);
    },
  };
}

export type Level = 1 | 2 | 3;

export const LEVELS: readonly Level[] = [1, 2, 3];

/** The points at which each level begins, and how long a step of its playback takes. */
export const PACES: Readonly<Record<Level, { readonly fromPoints: number; readonly stepMs: number }>> = {
  1: { fromPoints: 0, stepMs: 1000 },
  2: { fromPoints: 20, stepMs: 700 },
  3: { fromPoints: 40, stepMs: 400 },
};

export function levelAt(points: number, startingLevel: Level): Level {
  return (
    LEVELS.findLast((level) => level > startingLevel && points >= PACES[level].fromPoints) ?? startingLevel
  );
}

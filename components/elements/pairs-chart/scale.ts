/** How many gaps there are between the lines across a chart, at most. */
const GAPS = 4;

/** The least of 1, 2, 5, 10, 20 and so on that is at least `rough`. */
function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/** Round figures at even steps, highest first, that take in zero and every value. */
export function ticksFor(values: readonly number[], leastStep: number): number[] {
  const [lowest, highest] = [Math.min(0, ...values), Math.max(0, ...values)];
  const step = roundStep(Math.max(leastStep, (highest - lowest) / GAPS));
  const bottom = Math.floor(lowest / step);
  const top = Math.max(bottom + 1, Math.ceil(highest / step));
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}

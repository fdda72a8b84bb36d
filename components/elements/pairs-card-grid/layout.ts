/** A grid any longer than this for its width wastes more room than a ragged last row does. */
const LONGEST_RATIO = 2.5;

/** The sides of a grid for so many cards: a full rectangle, if a reasonable one exists. */
export function gridShape(cards: number): { long: number; short: number } {
  const squarest = Math.max(1, Math.floor(Math.sqrt(cards)));
  let short = squarest;
  while (cards % short) short--;
  if (cards / short / short > LONGEST_RATIO) short = squarest;
  return { long: Math.ceil(cards / short), short };
}

/** How far along the cards a key moves the focus. Undefined for any other key. */
export function keyStep(key: string, columns: number, rightToLeft: boolean): number | undefined {
  const across = rightToLeft ? -1 : 1;
  return { ArrowRight: across, ArrowLeft: -across, ArrowDown: columns, ArrowUp: -columns }[key];
}

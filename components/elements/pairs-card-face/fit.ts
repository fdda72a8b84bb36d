import { isUnspaced, withSoftHyphens } from './writing.js';

/** Words are hyphenated rather than set smaller than this. */
const LEAST_REM = 0.75;
/** Text that is any smaller, though it can be read, cannot be taken in at a glance. */
const EASY_REM = 0.875;
/** Text with no spaces is wrapped rather than set smaller than this. */
const LEAST_UNSPACED_REM = 1.125;
const PRECISION_PX = 0.5;

/** Sets the largest size up to `most` at which a line fits its parent. False if that would be under `least`. */
function shrink(line: HTMLElement, least: number, most: number): boolean {
  const room = line.parentElement as HTMLElement;
  const fitsAt = (size: number): boolean => {
    line.style.fontSize = `${size}px`;
    return line.scrollWidth <= room.clientWidth && line.offsetHeight <= room.clientHeight;
  };
  if (fitsAt(most)) return true;
  if (!fitsAt(least)) return false;
  let [low, high] = [least, most];
  while (high - low > PRECISION_PX) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  return fitsAt(low);
}

/**
 * Fits the `text` of a line to its parent: with whole words if it can, then with the browser's hyphens, then with
 * guessed ones, and last by making it as small as it takes. Gives whether the result is easy to read.
 */
export function fitText(line: HTMLElement, text: string): boolean {
  const sizeOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);
  const node = [...line.childNodes].find(({ nodeType }) => nodeType === Node.TEXT_NODE) as Text;
  const rem = sizeOf(line.ownerDocument.documentElement);
  node.data = text;
  line.style.fontSize = '';
  line.classList.remove('broken');
  const most = sizeOf(line);
  const least = Math.min(most, LEAST_REM * rem);
  const leastWhole = isUnspaced(text) ? Math.min(most, LEAST_UNSPACED_REM * rem) : least;
  if (shrink(line, leastWhole, most)) return sizeOf(line) >= EASY_REM * rem;
  line.classList.add('broken');
  if (shrink(line, least, most)) return sizeOf(line) >= EASY_REM * rem;
  node.data = withSoftHyphens(text);
  shrink(line, 1, Math.min(most, rem));
  return false;
}

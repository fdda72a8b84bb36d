import type { Records } from '../../kit/index.js';
import { isRecord } from '../../rules/index.js';
import type { PairsState } from '../../rules/pairs/rules.js';

/**
 * Keeps how many columns each level of the latest game had on this screen. A recording does not say, and a review
 * needs it to draw the table that the player saw.
 */
export function rememberLayout(records: Records, { seed, finished }: PairsState, root: ParentNode): void {
  const cards = [...root.querySelectorAll('pairs-card')];
  const columns = cards.filter(({ offsetTop }) => offsetTop === cards[0]?.offsetTop).length;
  const layout = records.shared('layout', (raw): object => (isRecord(raw) && raw.seed === seed ? raw : {}));
  layout.set({ ...layout.value, seed, [finished.length + 1]: columns });
}

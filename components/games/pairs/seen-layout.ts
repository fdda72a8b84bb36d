import { store, storedRecord } from '../../elements/core/storage.js';
import type { PairsState } from '../../rules/pairs/rules.js';

/**
 * Keeps how many columns each level of the latest game had on this screen. A recording does not say, and a review
 * needs it to draw the table that the player saw.
 */
export function rememberLayout(key: string, { seed, finished }: PairsState, root: ParentNode): void {
  const cards = [...root.querySelectorAll('pairs-card')];
  const columns = cards.filter(({ offsetTop }) => offsetTop === cards[0]?.offsetTop).length;
  const kept = storedRecord(key);
  store(key, { ...(kept.seed === seed && kept), seed, [finished.length + 1]: columns });
}

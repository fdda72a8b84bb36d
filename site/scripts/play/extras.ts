import type { Recording } from '../../../components/rules/game.js';

/** Offers the challenge and the review. Their script is loaded only now, to keep it out of the first game's way. */
export function loadExtras(recording: Recording): void {
  import('./after-game.js').then(
    ({ offerExtras }) => offerExtras(recording),
    () => undefined,
  );
}

import { arcade } from '#arcade';
import { GUEST } from '../../../components/rules/profile.js';
import type { Receipt } from '../../../server/protocol.js';
import { type ArcadeError, WRONG_PLAYER } from '../arcade/arcade.js';
import { clearNotice, showNotice } from '../page/notice.js';
import { describeRank, leaderboardUrl } from './receipts.js';
import { submitWaiting, waitingScores } from './waiting-scores.js';

/** Fired on the document when waiting games have been saved. */
export const WAITING_SAVED = 'waiting-scores-saved';

let turn = Promise.resolve();

export function reportUnsaved({ code, message, isTemporary }: ArcadeError): void {
  // The page says that the player has changed, and the score goes on waiting.
  if (code === WRONG_PLAYER) return;
  const retry = isTemporary ? [{ label: 'Try again', run: submitAll }] : [];
  showNotice('saving', `An earlier score is not saved. ${message}`, ...retry);
}

function reportSaved(receipts: readonly Receipt[]): void {
  const ranked = receipts.filter(({ rank }) => rank);
  const last = ranked.at(-1);
  clearNotice('saving');
  if (last) {
    const saved = ranked.length > 1 ? `Your ${ranked.length} scores are saved.` : 'Your score is saved.';
    const link = { label: 'See the leaderboard', href: leaderboardUrl(last.board) };
    showNotice('saving', `${saved} ${describeRank(last)}`, link);
  }
  document.dispatchEvent(new Event(WAITING_SAVED));
}

async function submitInOrder(): Promise<void> {
  if (!arcade.player?.id) return;
  const receipts: Receipt[] = [];
  let failure: ArcadeError | undefined;
  for (const waiting of [...waitingScores(GUEST), ...waitingScores()].filter(({ offer }) => !offer)) {
    try {
      receipts.push(await submitWaiting(waiting));
    } catch (error) {
      failure = error as ArcadeError;
      if (failure.isTemporary || failure.code === WRONG_PLAYER) break;
    }
  }
  if (receipts.length) reportSaved(receipts);
  if (failure) reportUnsaved(failure);
}

/** Submits the games that were waiting for this player, and the guest's, and says how that went. */
export const submitAll = (): Promise<void> => (turn = turn.then(submitInOrder));

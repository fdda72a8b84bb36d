import { arcade } from '#arcade';
import { GUEST } from '../../../components/rules/profile.js';
import type { Receipt } from '../../../components/protocol/arcade.js';
import { type ArcadeError, WRONG_PLAYER } from '../arcade/arcade.js';
import { clearNotice, showNotice } from '../page/notice.js';
import { loadWording } from './load-wording.js';
import { say } from './say.js';
import { submitWaiting, waitingScores } from './waiting-scores.js';

/** Fired on the document when waiting games have been saved. */
export const WAITING_SAVED = 'waiting-scores-saved';

let turn = Promise.resolve();

export function reportUnsaved({ code, message, isTemporary }: ArcadeError): void {
  // The page says that the player has changed, and the score goes on waiting.
  if (code === WRONG_PLAYER) return;
  const retry = isTemporary ? [{ label: say('retry'), run: submitAll }] : [];
  showNotice('saving', say('earlier', { reason: message }), ...retry);
}

async function reportSaved(receipts: readonly Receipt[]): Promise<void> {
  clearNotice('saving');
  document.dispatchEvent(new Event(WAITING_SAVED));
  const wording = await loadWording();
  const notice = wording?.describeEarlier(receipts);
  if (notice) showNotice('saving', ...notice);
  if (!wording) showNotice('saving', say('submitted'));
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
  if (receipts.length) await reportSaved(receipts);
  if (failure) reportUnsaved(failure);
}

/** Submits the games that were waiting for this player, and the guest's, and says how that went. */
export const submitAll = (): Promise<void> => (turn = turn.then(submitInOrder));

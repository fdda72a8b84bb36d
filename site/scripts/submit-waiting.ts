import { arcade } from '#arcade';
import type { Receipt } from '../../server/protocol.js';
import type { ArcadeError } from './arcade/arcade.js';
import { create } from './dom.js';
import { showNotice } from './notice.js';
import { submitWaiting, waitingScores } from './waiting-scores.js';

/** Submits the games that were waiting in this browser, and says how that went. */
export async function submitAll(): Promise<void> {
  const receipts: Receipt[] = [];
  let failure: ArcadeError | undefined;
  for (const waiting of waitingScores()) {
    try {
      receipts.push(await submitWaiting(waiting));
    } catch (error) {
      failure = error as ArcadeError;
      if (failure.isTemporary) break;
    }
  }
  const last = receipts.at(-1);
  if (failure?.isTemporary || (failure && !last)) {
    const retry = create(
      'button',
      { className: 'button', hidden: !failure.isTemporary, onclick: submitAll },
      'Try again',
    );
    showNotice(`An earlier score is not saved. ${failure.message}`, retry);
  } else if (last) {
    const saved =
      receipts.length > 1 ? `Your ${receipts.length} earlier scores are saved.` : 'Your score is saved.';
    const link = create(
      'a',
      { href: arcade.url(`/leaderboard.php?board=${last.board}`) },
      'See the leaderboard',
    );
    showNotice(`${saved} ${last.rank ? `You are ranked ${last.rank}.` : ''} ${failure?.message ?? ''}`, link);
  }
}

import { arcade } from '#arcade';
import type { Receipt } from '../../server/protocol.js';
import type { ArcadeError } from './arcade/arcade.js';
import { create } from './dom.js';
import { showNotice } from './notice.js';
import { submitWaiting, waitingScores } from './waiting-scores.js';

/** Fired on the document when waiting games have been saved. */
export const WAITING_SAVED = 'waiting-scores-saved';

export function reportUnsaved({ message, isTemporary }: ArcadeError): void {
  const retry = create(
    'button',
    { className: 'button', hidden: !isTemporary, onclick: submitAll },
    'Try again',
  );
  showNotice(`An earlier score is not saved. ${message}`, retry);
}

/** Submits the games that were waiting in this browser, and says how that went. */
export async function submitAll(): Promise<void> {
  let last: Receipt | undefined;
  let failure: ArcadeError | undefined;
  for (const waiting of waitingScores()) {
    try {
      last = await submitWaiting(waiting);
    } catch (error) {
      failure = error as ArcadeError;
      if (failure.isTemporary) break;
    }
  }
  if (last) {
    const link = create(
      'a',
      { href: arcade.url(`/leaderboard.php?board=${last.board}`) },
      'See the leaderboard',
    );
    showNotice(`Your score is saved.${last.rank ? ` You are ranked ${last.rank}.` : ''}`, link);
    document.dispatchEvent(new Event(WAITING_SAVED));
  }
  if (failure) reportUnsaved(failure);
}

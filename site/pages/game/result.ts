// What a result screen says of its game and offers, worked out from what has become of that game.
import { arcade } from '#arcade';
import type { Delivery } from '../../../components/client/outbox.js';
import type { Receipt, Submission } from '../../../components/protocol/arcade.js';
import type { Outcome, Recording } from '../../../components/rules/game.js';
import { WRONG_PLAYER } from '../../scripts/arcade/arcade.js';
import { holderOf, outbox, wasDelivered } from '../../scripts/scores/outbox.js';
import { describeSaved, type Standing } from '../../scripts/scores/receipt-wording.js';
import { say } from '../../scripts/scores/say.js';

export interface Result {
  readonly recording: Recording;
  readonly outcome: Outcome;
  readonly standing?: Standing;
  /** An unranked game has none, and a reason. */
  readonly submission?: Submission;
  readonly reason?: string;
  /** Whether it has been in this browser's storage, where another page may deal with it. */
  wasKept: boolean;
  /** Whether it has had to wait for somebody to register or log in. */
  hasWaited?: boolean;
  /** The label of the button that the player last pressed to send it. */
  pressed?: string;
}

export interface Verdict {
  readonly message: string;
  /** The label of the button that sends the game. */
  readonly submit?: string;
  readonly isSending?: boolean;
  readonly offersRegistration?: boolean;
  readonly offersBoard?: boolean;
  readonly standing?: Standing;
}

export const hasEntries = ({ entries }: Outcome): boolean => Object.keys(entries).length > 0;

function saved({ outcome, standing, hasWaited }: Result, receipt?: Receipt): Verdict {
  if (!standing || !hasEntries(outcome)) return { message: say('noPoints'), offersBoard: true };
  // A guest's page does not know the bests of the player that the guest has become.
  const known = { ...standing, receipt, best: arcade.player && standing.best };
  const message = describeSaved(known, hasWaited ? say('submitted') : undefined);
  return { message, offersBoard: true, standing: arcade.player && !receipt?.held ? known : undefined };
}

function waiting({ error, isStored }: Delivery & { status: 'waiting' }): Verdict {
  const name = arcade.player?.name;
  if (error.code !== WRONG_PLAYER || !name)
    return { message: say('notSaved', { reason: error.message }), submit: say('retry') };
  return isStored
    ? { message: say('waitsFor', { name }) }
    : { message: say('logIn', { name }), submit: say('retry') };
}

function asGuest({ outcome }: Result, round: string): Verdict {
  if (!hasEntries(outcome)) return { message: say('noPoints'), offersRegistration: true };
  // With no storage the score lives only in this tab, which has to stay open.
  if (!outbox.isStored(round))
    return { message: say('newTab'), offersRegistration: true, submit: say('submit') };
  return { message: say('waits'), offersRegistration: true };
}

/** `receipt` is the game's own, with its ranks as they are by now. */
export function verdictOn(result: Result, receipt?: Receipt): Verdict {
  const { submission, outcome, reason = say('noRound'), wasKept, pressed, standing } = result;
  if (!submission) return { message: say('unranked', { reason }) };
  const delivery = outbox.deliveryOf(submission.round);
  const orNoPoints = (phrase: 'saving' | 'submitted' | 'settled' | 'gone'): string =>
    say(hasEntries(outcome) ? phrase : 'noPoints');
  switch (delivery?.status) {
    case 'delivered':
      return saved(result, receipt);
    case 'refused':
      return { message: say('notSaved', { reason: delivery.error.message }) };
    case 'sending':
      return { message: orNoPoints('saving'), submit: pressed, isSending: true };
    case 'waiting':
      return waiting(delivery);
  }
  if (wasKept && !holderOf(submission.round)) {
    const ofGuest = wasDelivered(submission.round) ? 'submitted' : 'gone';
    return { message: orNoPoints(arcade.player ? 'settled' : ofGuest), offersBoard: true };
  }
  return arcade.player ? { message: '', submit: say('submit'), standing } : asGuest(result, submission.round);
}

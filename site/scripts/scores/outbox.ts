// The finished games that wait for the page's player, and what the page says of those whose result is not on show.
import { arcade } from '#arcade';
import { type Delivery, Outbox } from '../../../components/client/outbox.js';
import type { ArcadeError } from '../../../components/client/request.js';
import type { Receipt } from '../../../components/protocol/arcade.js';
import { WRONG_PLAYER } from '../arcade/arcade.js';
import { clearNotice, showNotice } from '../page/notice.js';
import { ownerId, owners, playerStorage, registeredGuests, storageOf } from '../players/player-storage.js';
import { noteIfHeld } from './held-scores.js';
import { describeEarlier } from './receipt-wording.js';
import { say } from './say.js';

/** Late enough that Try again does not vanish as the player reaches for it. */
const FIRST_RETRY_MS = 10_000;

/** The player's latest rounds that the arcade took, for any other page that still shows the result of one. */
const DELIVERED = 'delivered-rounds';
const DELIVERED_KEPT = 10;

const registeredBefore = registeredGuests().length;
/** On a guest's page, the player whom the guest has become. */
let successor: string | undefined;
let roundOnShow: string | undefined;
/** The rounds whose result has been on show, and that need no notice as long as all goes well. */
const quiet = new Set<string>();
let batch: Delivery[] = [];
let reportedFailure: string | undefined;

export const outbox = new Outbox(
  playerStorage,
  (game) => arcade.submit(game, successor),
  undefined,
  FIRST_RETRY_MS,
);

/** Somebody's waiting games, to look at and to discard. It sends none. */
export const outboxOf = (id: string): Outbox => new Outbox(storageOf(id), (game) => arcade.submit(game, id));

/** Whom a round's game waits for in this browser, if anyone. */
export const holderOf = (round: string): string | undefined =>
  owners().find((id) =>
    outboxOf(id)
      .games()
      .some((game) => game.round === round),
  );

const deliveredFor = (id: string): string[] =>
  storageOf(id).list(DELIVERED, (raw) => typeof raw === 'string');

/** Whether any page in this browser has lately had a receipt for that round. */
export const wasDelivered = (round: string): boolean =>
  owners().some((id) => deliveredFor(id).includes(round));

/** Calls back whenever a page in this browser has had a receipt for one of the player's games. */
export function onDelivered(listener: () => void): void {
  outbox.subscribe(({ status }) => status === 'delivered' && listener());
  addEventListener('storage', ({ key }) => key === playerStorage.prefix + DELIVERED && listener());
}

function noteDelivered(round: string, id = successor ?? ownerId()): void {
  storageOf(id).set(DELIVERED, [...deliveredFor(id), round].slice(-DELIVERED_KEPT));
}

/** Whether a guest has registered as that player since this page was loaded. */
export const isSuccessor = (id = ''): boolean => registeredGuests().slice(registeredBefore).includes(id);

/** On a guest's page, sends their games as this player's. With no id, they wait again. */
export function sendGuestGamesAs(id?: string): void {
  successor = id;
  if (id) outbox.start();
  else outbox.stop();
}

/** Says which round's result is on show, if any. That result says for itself what became of the game. */
export function setRoundOnShow(round?: string): void {
  roundOnShow = round;
  if (round) quiet.add(round);
}

export const isOnShow = (round: string): boolean => round === roundOnShow;

/** Sends a game, and says in a notice how that went. */
export function submitWithNotice(game: Delivery['game']): void {
  quiet.delete(game.round);
  outbox.add({ round: game.round, moves: game.moves });
}

function reportFailure({ message }: ArcadeError, isKept: boolean): void {
  const retry = (): void => {
    reportedFailure = undefined;
    outbox.flush();
  };
  // A retry that fails in the same way does not bring back a notice that was dismissed.
  if (isKept && message === reportedFailure) return;
  reportedFailure = message;
  showNotice(
    'saving',
    say('earlier', { reason: message }),
    ...(isKept ? [{ label: say('retry'), run: retry }] : []),
  );
}

function reportBatch(deliveries: readonly Delivery[]): void {
  const receipts: Receipt[] = [];
  let failure: Extract<Delivery, { error: unknown }> | undefined;
  for (const delivery of deliveries.filter(({ game }) => !isOnShow(game.round))) {
    const wasQuiet = quiet.delete(delivery.game.round);
    if (delivery.status === 'delivered' && (!wasQuiet || delivery.receipt.held))
      receipts.push(delivery.receipt);
    // The page says by itself that the player has changed.
    if ('error' in delivery && delivery.error.code !== WRONG_PLAYER) failure = delivery;
  }
  if (receipts.length) {
    const notice = describeEarlier(receipts);
    reportedFailure = undefined;
    if (notice) showNotice('saving', ...notice);
    else clearNotice('saving');
  }
  if (failure) reportFailure(failure.error, failure.status === 'waiting');
}

outbox.subscribe((delivery, isLast) => {
  if (delivery.status === 'delivered' && arcade.player) noteIfHeld(delivery.receipt);
  if (delivery.status === 'delivered') noteDelivered(delivery.game.round);
  if (delivery.status !== 'sending') batch.push(delivery);
  if (!isLast) return;
  reportBatch(batch);
  batch = [];
});

import type { Delivery } from '../../../client/outbox.js';
import type { Receipt } from '../../../protocol/arcade.js';
import type { MemberSession } from '../member-session.js';
import { phraseFor } from '../refusals.js';
import type { RoomSession } from '../room-session.js';
import { titleOf } from './activities.js';
import type { Words } from './words.js';

/** A receipt is repeated only for as long as the board bears it out. */
function describeReceipt({ id, rank, held }: Receipt, session: RoomSession, { say }: Words): string {
  if (!session.showsRanks) return say('received');
  const board = session.activity?.board;
  const own = board?.page && !board.isLoading ? board.page.me : undefined;
  if (held) return say(own?.gameId === id ? 'received' : 'held');
  if (rank === null) return say('noEntry');
  // The owner has started afresh.
  if (own === null) return '';
  return own && own.rank !== rank ? say('received') : say('ranked', { rank });
}

function describe(delivery: Delivery, { race }: MemberSession, session: RoomSession, words: Words): string {
  const { say } = words;
  switch (delivery.status) {
    case 'sending':
      return say('sending');
    case 'waiting':
      if (!delivery.isStored) return say('waitingInPage');
      return say(delivery.error.code === 'offline' ? 'waiting' : 'waitingForRoom');
    case 'refused':
      return say(phraseFor(delivery.error, 'unverified'));
    case 'delivered': {
      if (race.isEntering) return '';
      const isRaceOn = delivery.game.round === race.round?.id && race.race?.phase === 'running';
      return isRaceOn && session.showsRanks && delivery.receipt.rank
        ? say('podiumFollows')
        : describeReceipt(delivery.receipt, session, words);
    }
  }
}

/** What the member should know of their latest game, and of what has changed in the room, as sentences. */
export function newsOf(session: RoomSession, words: Words): string[] {
  const { current, activity, activityId } = session;
  const { say } = words;
  if (current?.race.triedRestart && current.race.isPlaying) return [say('noRestart')];
  if (!current || activity?.game?.isBusy) return [];
  const { delivery, latest, hasLostEarlier, hasLostActivity, activities, race } = current;
  const added = activities.withId(activities.addedId);
  const sentences = [
    latest.wasStopped && !race.isEntering && say('stopped'),
    delivery && describe(delivery, current, session, words),
    latest.whyUnranked && say('notCounted', { reason: latest.whyUnranked }),
    hasLostEarlier && say('earlierRefused'),
    hasLostActivity && say('activityRemoved'),
    added && added.id !== activityId && say('activityAdded', { title: titleOf(added) }),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

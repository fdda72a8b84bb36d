import type { Delivery } from '../../../client/outbox.js';
import type { Receipt } from '../../../protocol/arcade.js';
import type { MemberSession } from '../member-session.js';
import { phraseFor } from '../refusals.js';
import type { RoomSession } from '../room-session.js';
import type { Words } from './words.js';

/** A receipt is repeated only for as long as the board bears it out. */
function describeReceipt({ id, rank, held }: Receipt, { board }: RoomSession, { say }: Words): string {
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
      return isRaceOn && delivery.receipt.rank
        ? say('podiumFollows')
        : describeReceipt(delivery.receipt, session, words);
    }
  }
}

/** What the member should know of their latest game. */
export function newsOf(session: RoomSession, words: Words): string {
  const { current, game } = session;
  const { say } = words;
  if (current?.race.triedRestart && current.race.isPlaying) return say('noRestart');
  if (!current || game?.isBusy) return '';
  const { delivery, latest, hasLostEarlier } = current;
  const sentences = [
    delivery && describe(delivery, current, session, words),
    latest.whyUnranked && say('notCounted', { reason: latest.whyUnranked }),
    hasLostEarlier && say('earlierRefused'),
  ];
  return sentences.filter(Boolean).join(' ');
}

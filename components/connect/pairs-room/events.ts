import { PairsEvent } from '../../elements/core/event.js';
import type { Receipt } from '../../protocol/arcade.js';
import type { Member } from '../../protocol/rooms.js';

/** Somebody joined the room at this screen, or came back to it after another. */
export class PairsJoinEvent extends PairsEvent<Member> {
  constructor(member: Member) {
    super('pairs-join', member);
  }
}

/** The member who was at this screen has handed it over, or has been removed from the room. */
export class PairsLeaveEvent extends PairsEvent<Member> {
  constructor(member: Member) {
    super('pairs-leave', member);
  }
}

/** The screen went to an activity, or with an `id` of null to the list of them. */
export class PairsActivityEvent extends PairsEvent<{ readonly id: number | null }> {
  constructor(id: number | null) {
    super('pairs-activity', { id });
  }
}

/** `member` played the game, and may since have handed over. Only the `id` is known of one who has been forgotten here. */
export type MemberReceipt = Receipt & {
  readonly activity: number;
  readonly member: Pick<Member, 'id'> & Partial<Member>;
};

/** The room has verified a game from this browser. */
export class PairsReceiptEvent extends PairsEvent<MemberReceipt> {
  constructor(receipt: MemberReceipt) {
    super('pairs-receipt', receipt);
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-activity': PairsActivityEvent;
    'pairs-join': PairsJoinEvent;
    'pairs-leave': PairsLeaveEvent;
    'pairs-receipt': PairsReceiptEvent;
  }
}

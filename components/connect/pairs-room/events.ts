import { PairsEvent } from '../../elements/core/event.js';
import type { Receipt } from '../../protocol/arcade.js';
import type { Member } from '../../protocol/rooms.js';

/** Somebody joined the room at this screen, or came back to it after another. */
export class PairsJoinEvent extends PairsEvent<Member> {
  constructor(member: Member) {
    super('pairs-join', member);
  }
}

/** The room has verified a game from this browser. */
export class PairsReceiptEvent extends PairsEvent<Receipt> {
  constructor(receipt: Receipt) {
    super('pairs-receipt', receipt);
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-join': PairsJoinEvent;
    'pairs-receipt': PairsReceiptEvent;
  }
}

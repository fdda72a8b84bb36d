import { PairsEvent } from '../../elements/core/event.js';

/** The player wants to send a message to whoever runs the page. */
export class PairsSimonFeedbackEvent extends PairsEvent<{ readonly message: string }> {
  /** The answer that a listener gave, if one did. */
  response?: Promise<unknown>;

  constructor(message: string) {
    super('pairs-simon-feedback', { message });
  }

  /** Supplies the delivery. If the promise fails, the player keeps the text and sees the error's message. */
  respondWith(delivery: Promise<unknown>): void {
    this.response = delivery;
  }
}

/** The high scores were opened. */
export class PairsSimonScoresEvent extends PairsEvent<null> {
  constructor() {
    super('pairs-simon-scores', null);
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-simon-feedback': PairsSimonFeedbackEvent;
    'pairs-simon-scores': PairsSimonScoresEvent;
  }
}

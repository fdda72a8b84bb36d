import { PairsRequestEvent } from '../../kit/index.js';

/** The player wrote to whoever runs the page. If the delivery fails, they keep the text and see the error's message. */
export class PairsSimonFeedbackEvent extends PairsRequestEvent<{ readonly message: string }, unknown> {
  constructor(message: string) {
    super('pairs-simon-feedback', { message });
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-simon-feedback': PairsSimonFeedbackEvent;
  }
}

import { PairsEvent } from '../../kit/index.js';

/** The player asked for the top five. */
export class PairsCrashBoardEvent extends PairsEvent<null> {
  constructor() {
    super('pairs-crash-board', null);
  }
}

/** The player pressed Log in or Log out. */
export class PairsCrashAccountEvent extends PairsEvent<null> {
  constructor() {
    super('pairs-crash-account', null);
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-crash-board': PairsCrashBoardEvent;
    'pairs-crash-account': PairsCrashAccountEvent;
  }
}

import { PairsEvent } from '../../kit/index.js';

/** The player pressed Log in or Log out. */
export class PairsCrashAccountEvent extends PairsEvent<null> {
  constructor() {
    super('pairs-crash-account', null);
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-crash-account': PairsCrashAccountEvent;
  }
}

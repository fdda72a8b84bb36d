import type { ServedCatalogue } from '../games/served-catalogue.js';
import type { Config } from '../config.js';
import type { Limits } from '../limits.js';
import type { Store } from '../store/store.js';

/** What the use cases are handed. */
export interface Services {
  /** The games that this arcade ranks. */
  readonly catalogue: ServedCatalogue;
  readonly store: Store;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** An unpredictable seed for a round. */
  readonly newSeed: () => string;
  /** Signs cookies and rounds. */
  readonly secret: string;
  readonly limits: Limits;
  readonly makers: Config['makers'];
  readonly registration: Config['registration'];
}

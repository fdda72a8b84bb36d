// What the build tells the worker. Types only.

export interface KeptPage {
  /** From the arcade's root, as all of its files are. */
  readonly path: string;
  /** What its language's paths start with, as in `fr/`. */
  readonly prefix: string;
  /** `offline` stands in for a page that is not kept. `local` needs no server, and is only in the static build. */
  readonly kind: 'home' | 'game' | 'deck player' | 'offline' | 'local';
  /** All that it loads, at once or later. Its own script is first. */
  readonly files: readonly string[];
}

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Hands } from './hands.js';
import { Stopover } from '../../elements/core/stopover.js';

const STOPOVER_MS = 400;

const isGone = (path: readonly HTMLElement[]): boolean =>
  path[0]?.getClientRects().length === 0 || path.some(({ inert }) => inert);

/**
 * Orca misses a move of the focus away from something that has just gone: it says nothing, and keeps the keys that it
 * should now hand over. So such a move goes by the host's empty `.stopover`, and its second half is heard.
 */
export class FocusRelay extends Stopover implements ReactiveController {
  /** What has the focus or is about to, and everything round it. */
  private path: HTMLElement[] = [];

  constructor(
    private readonly host: ReactiveElement,
    private readonly hands: Hands,
  ) {
    super(STOPOVER_MS);
    host.addController(this);
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('focusin', this.onFocus);
  }

  hostDisconnected(): void {
    this.end?.();
  }

  private readonly onFocus = (event: Event): void => {
    const { host, path: before } = this;
    const stop = host.renderRoot.querySelector<HTMLElement>('.stopover');
    if (!stop || event.target === stop) return;
    this.path = event.composedPath() as HTMLElement[];
    // Finding what is gone costs a layout, which a finger or a mouse need not pay for.
    if (this.hands.using === 'keyboard' && (this.isUnderWay || isGone(before))) this.travel(stop, host);
  };
}

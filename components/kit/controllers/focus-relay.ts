import type { ReactiveController, ReactiveElement } from 'lit';
import type { InputModality } from './input-modality.js';
import { FocusDetour } from '../../elements/core/focus-detour.js';

export const DETOUR_MS = 400;

const isGone = (path: readonly HTMLElement[]): boolean =>
  path[0]?.getClientRects().length === 0 || path.some(({ inert }) => inert);

/**
 * Orca misses a move of the focus away from something that has just gone: it says nothing, and keeps the keys that it
 * should now hand over. So the focus first visits the host's empty `.focus-detour`, and the move from there is heard.
 */
export class FocusRelay extends FocusDetour implements ReactiveController {
  /** What has the focus or is about to, and everything round it. */
  private path: HTMLElement[] = [];

  constructor(
    private readonly host: ReactiveElement,
    private readonly modality: InputModality,
  ) {
    super(DETOUR_MS);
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
    const stop = host.renderRoot.querySelector<HTMLElement>('.focus-detour');
    if (!stop || event.target === stop) return;
    this.path = event.composedPath() as HTMLElement[];
    // Finding what is gone costs a layout, which a finger or a mouse need not pay for.
    if (this.modality.using === 'keyboard' && !stop.inert && (this.isUnderWay || isGone(before)))
      this.travel(stop, host);
  };
}

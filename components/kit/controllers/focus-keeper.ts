import type { ReactiveController, ReactiveElement } from 'lit';
import { FocusRelay } from './focus-relay.js';
import type { InputModality } from './input-modality.js';

type Host = ReactiveElement & { readonly state: string; readonly recording?: unknown };

/** Sees that the focus is never lost, and that it moves on with the game: to whatever is marked `data-focus`. */
export class FocusKeeper implements ReactiveController {
  private readonly relay: FocusRelay;
  private hadFocus = false;
  private shownState?: string;
  private opener?: HTMLElement;

  constructor(
    private readonly host: Host,
    modality: InputModality,
  ) {
    this.relay = new FocusRelay(host, modality);
    host.addController(this);
  }

  /** What has the focus, if it is in the game or slotted into it. */
  private get focused(): Element | null {
    return this.host.shadowRoot?.activeElement ?? this.host.querySelector(':focus');
  }

  focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null | undefined =>
      this.host.shadowRoot?.querySelector(selector);
    (find('pairs-dialog [data-focus]') ?? find('[data-focus]:not([hidden] *)') ?? find('.stage'))?.focus(
      options,
    );
  }

  /** A dialog is closing. Unless the game moves on meanwhile, the focus goes back to what opened it. */
  returnTo(opener?: HTMLElement): void {
    this.opener = opener ?? this.opener;
  }

  /** Resolves once neither a dialog nor the relay is still moving the focus. */
  async settled(): Promise<void> {
    for (const dialog of this.host.shadowRoot?.querySelectorAll('pairs-dialog') ?? [])
      await dialog.updateComplete;
    while (this.relay.isUnderWay) await this.relay.arrival;
  }

  hostUpdate(): void {
    this.hadFocus = Boolean(this.focused);
  }

  hostUpdated(): void {
    const { host, opener, shownState = host.state } = this;
    const hasMovedOn = host.state !== shownState && !host.recording;
    this.shownState = host.state;
    this.opener = undefined;
    if (!this.hadFocus) return;
    if (hasMovedOn) this.moveOn();
    else if (this.isLost) this.recover(opener);
  }

  /** The focus counts as lost when it is nowhere, on a dead control, or on the stage, which is only a fallback. */
  private get isLost(): boolean {
    return this.focused?.matches('.stage, [inert], [disabled]') ?? true;
  }

  private moveOn(): void {
    if (this.isLost || !this.focused?.closest('pairs-dialog[open]')) this.focus({ preventScroll: true });
  }

  private recover(opener?: HTMLElement): void {
    if (!this.focused) opener?.focus({ preventScroll: true });
    if (this.isLost) this.focus({ preventScroll: true });
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';

/** What the player is playing with, so that a prompt can name the right thing to do. */
export class InputModality implements ReactiveController {
  using: 'touch' | 'mouse' | 'keyboard' = 'mouse';

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  private readonly note = (event: Event): void => {
    const pointer = (event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'touch';
    const using = event.type === 'keydown' ? 'keyboard' : pointer;
    if (using !== this.using) this.host.requestUpdate();
    this.using = using;
  };

  hostConnected(): void {
    if (matchMedia('(pointer: coarse)').matches) this.using = 'touch';
    this.host.addEventListener('pointerdown', this.note, true);
    this.host.addEventListener('keydown', this.note, true);
  }

  hostDisconnected(): void {
    this.host.removeEventListener('pointerdown', this.note, true);
    this.host.removeEventListener('keydown', this.note, true);
  }
}

import { create } from './dom.js';

const HOLD_MS = 1000;

/** A status line on a screen that is itself being read out. It shows at once, but is heard afterwards, and once. */
export class HeldStatus {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly line: HTMLElement) {
    // When a dialog closes, Chromium announces again every live region that was behind it.
    line.parentElement?.addEventListener('focusout', ({ relatedTarget }) => {
      if ((relatedTarget as Element | null)?.closest('#main > pairs-dialog, #main > * > pairs-dialog'))
        line.setAttribute('aria-live', 'off');
    });
  }

  /** The screen is about to appear. */
  hold(): void {
    clearTimeout(this.timer);
    this.write('');
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.write(this.line.textContent);
    }, HOLD_MS);
  }

  show(message: string): void {
    if (this.line.textContent !== message) this.write(message);
  }

  private write(message: string): void {
    const held = create('span', {}, message);
    held.setAttribute('aria-hidden', 'true');
    this.line.removeAttribute('aria-live');
    this.line.replaceChildren(this.timer && message ? held : message);
  }
}

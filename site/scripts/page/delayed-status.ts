import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';

const DELAY_MS = 1000;

/** A status line on a screen that is itself being read out. It shows at once, but is heard afterwards, and once. */
export class DelayedStatus {
  private timer?: ReturnType<typeof setTimeout>;
  /** The message that has been heard already. */
  private heard?: string;
  private message = '';

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    // When a dialog closes, Chromium announces again every live region that was behind it.
    host.addEventListener('focusout', ({ relatedTarget }) => {
      const dialog = (relatedTarget as Element | null)?.closest('pairs-dialog');
      if (!dialog || host.contains(dialog)) return;
      this.heard = this.message;
      host.requestUpdate();
    });
  }

  /** The screen is about to appear. */
  delay(): void {
    clearTimeout(this.timer);
    this.heard = undefined;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.host.requestUpdate();
    }, DELAY_MS);
  }

  render(message: string, className?: string): TemplateResult {
    const content =
      this.timer && message ? html`<span aria-hidden="true">${message}</span>` : message || nothing;
    this.message = message;
    const live = message === this.heard ? 'off' : nothing;
    // With white space in it, the line would never be `:empty`.
    // prettier-ignore
    return html`<p role="status" class=${className ?? nothing} aria-live=${live}>${content}</p>`;
  }
}

import { html, type LitElement, type ReactiveController, render } from 'lit';
import { button } from '../controls/buttons.js';

const warmedUp = new WeakSet<object>();

/** What every dialog is made of. It stays closed. */
const DIALOG = (): unknown => html`<pairs-dialog>${button('', '')}</pairs-dialog>`;

/**
 * A screen takes several times as long the first time that it is drawn. So while the player reads the title, this
 * lays the coming ones out, unseen, and takes them away again within the same task.
 */
export class WarmUp implements ReactiveController {
  private request?: number;

  constructor(
    private readonly host: LitElement & { readonly state: string },
    private readonly screens: readonly (() => unknown)[],
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    if (!warmedUp.has(this.host.constructor)) this.whenIdle([...this.screens, DIALOG]);
  }

  hostDisconnected(): void {
    if (this.request) cancelIdleCallback(this.request);
  }

  private whenIdle([screen, ...rest]: readonly (() => unknown)[]): void {
    // Safari has no idle callbacks, and goes without.
    if (!screen || !('requestIdleCallback' in window)) return;
    this.request = requestIdleCallback(() => {
      if (this.host.state !== 'idle') return;
      warmedUp.add(this.host.constructor);
      this.whenIdle(rest);
      void this.layOut(screen);
    });
  }

  private async layOut(screen: () => unknown): Promise<void> {
    const offscreen = Object.assign(document.createElement('div'), { className: 'stage offscreen' });
    this.host.renderRoot.append(offscreen);
    render(screen(), offscreen);
    for (const element of offscreen.querySelectorAll<LitElement>('*')) await element.updateComplete;
    // Asking for a size is what makes the browser lay it out.
    offscreen.firstElementChild?.getBoundingClientRect();
    offscreen.remove();
  }
}

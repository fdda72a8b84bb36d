import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';

/** The page's own pictures, for places that one slot cannot fill, such as the back of every card. */
export class Artwork implements ReactiveController {
  private watcher?: MutationObserver;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.watcher ??= new MutationObserver(() => this.host.requestUpdate());
    this.watcher.observe(this.host, { childList: true });
  }

  /** A copy of the host's child with that `slot`, if it has one. It fills its parent, or the `into` slot of it. */
  readonly copy = (name: string, into = ''): unknown => {
    const original = this.find(name);
    return (
      original &&
      html`<span class="artwork" slot=${into} aria-hidden="true"
        >${guard([original], () => original.cloneNode(true))}</span
      >`
    );
  };

  readonly nameOf = (slot: string): string | undefined => {
    const picture = this.find(slot);
    return picture && (picture.getAttribute('alt') ?? picture.getAttribute('aria-label') ?? '');
  };

  /** There are no children to read while pre-rendering. */
  private find(name: string): Element | undefined {
    return this.watcher && [...this.host.children].find(({ slot }) => slot === name);
  }
}

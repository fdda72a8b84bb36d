import type { ReactiveController, ReactiveElement } from 'lit';

/** Text, or an element whose `lang` says that its text is in another language. */
export type Sentence = string | Element;

/** Writes to the host's `.announcer`, a live region, so that each message is said exactly once. */
export class Announcer implements ReactiveController {
  private waiting?: readonly Sentence[];
  private padding = '';

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Of several before a render, the last is said. Nothing is said while a dialog is open. */
  announce(...sentences: readonly Sentence[]): void {
    this.waiting = sentences
      .filter(Boolean)
      .flatMap((sentence) => [' ', sentence])
      .slice(1);
    this.host.requestUpdate();
  }

  hostConnected(): void {
    this.host.addEventListener('focusout', this.onLeave);
  }

  hostUpdated(): void {
    const { waiting } = this;
    this.waiting = undefined;
    // Behind a dialog the region is not heard, and whatever it holds would be said when the dialog closes.
    if (this.host.renderRoot.querySelector('pairs-dialog[open]')) return this.write();
    if (waiting === undefined) return;
    // Browsers report only what was inserted, so both ends differ from those of the message before.
    this.padding = this.padding ? '' : '\u00a0';
    this.write(this.padding, ...waiting, this.padding);
  }

  /** A dialog of the page's own would also have the old message said again when it closes. */
  private readonly onLeave = ({ relatedTarget }: FocusEvent): void => {
    if ((relatedTarget as Element | null)?.closest('pairs-dialog')) this.write();
  };

  private write(...pieces: readonly Sentence[]): void {
    // Text that is inserted in pieces would be reported in pieces.
    const message = new DocumentFragment();
    message.append(...pieces);
    message.normalize();
    this.host.renderRoot.querySelector('.announcer')?.replaceChildren(message);
  }
}

import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Cancel } from '../internal/clock.js';
import { PairsEvent } from '../internal/events.js';
import { CLOSE, icon } from '../internal/icons.js';
import { ignoreStrayTaps } from '../internal/stray-taps.js';
import { WordedElement } from '../internal/worded-element.js';
import { pairsDialogStyles } from './pairs-dialog.styles.js';
import { DIALOG_ENGLISH } from './wording.js';

/** The person closed a dialog. */
export class PairsCloseEvent extends PairsEvent<null> {
  constructor() {
    super('pairs-close', null);
  }
}

/**
 * A modal dialog with a heading and a close button. Escape and a click outside close it too.
 *
 * @tag pairs-dialog
 * @slot - Its content. An element with `autofocus` takes the focus when it opens.
 * @csspart dialog - The native dialog.
 * @csspart dialog-heading - The heading.
 * @csspart dialog-body - The box round the content.
 * @csspart dialog-close - The close button.
 * @fires {PairsCloseEvent} pairs-close - The person closed it. Setting `open` fires nothing.
 */
export class PairsDialog extends WordedElement<keyof typeof DIALOG_ENGLISH> {
  static override styles = [WordedElement.styles, pairsDialogStyles];

  /** Whether it is showing. */
  @property({ type: Boolean, reflect: true }) open = false;

  /** Its heading, which is also its name. */
  @property() heading = '';

  protected readonly english = DIALOG_ENGLISH;

  private heedStrayTaps?: Cancel;

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  private dismiss(): void {
    this.dialog?.close();
    this.open = false;
    this.dispatchEvent(new PairsCloseEvent());
  }

  private onCancel(event: Event): void {
    event.preventDefault();
    this.dismiss();
  }

  private onMouseDown(event: MouseEvent): void {
    // The dialog has no padding, so it is the target only on its backdrop.
    if (event.target !== this.dialog) return;
    event.preventDefault();
    this.dismiss();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.heedStrayTaps = ignoreStrayTaps(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.heedStrayTaps?.();
    this.dialog?.close();
  }

  protected override updated(): void {
    const { dialog } = this;
    if (!dialog || dialog.open === this.open || !this.isConnected) return;
    if (!this.open) return dialog.close();
    dialog.showModal();
    this.querySelector<HTMLElement>('[autofocus]')?.focus();
  }

  protected view(): unknown {
    return html`<dialog
      part="dialog"
      aria-labelledby="heading"
      @cancel=${this.onCancel}
      @mousedown=${this.onMouseDown}
    >
      <div class="header">
        <h2 id="heading" part="dialog-heading">${this.heading}</h2>
        <pairs-button exportparts="button: dialog-close" label=${this.say('close')} @click=${this.dismiss}
          >${icon(CLOSE)}</pairs-button
        >
      </div>
      <div class="body" part="dialog-body" tabindex="0"><slot></slot></div>
    </dialog>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-close': PairsCloseEvent;
  }
}

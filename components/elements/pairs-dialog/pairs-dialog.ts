import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Cancel } from '../../platform/clock.js';
import { PairsEvent } from '../core/event.js';
import { CLOSE, icon } from '../core/icons.js';
import { FocusDetour } from '../core/focus-detour.js';
import { ignoreStrayTaps } from '../core/stray-taps.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { linkStyles, pairsDialogStyles } from './pairs-dialog.styles.js';
import { DIALOG_ENGLISH } from './phrases.js';

/** Long, because a screen reader has first to take in that the whole page has gone inert. */
const DETOUR_MS = 800;

const PAGE_INPUTS = ['keydown', 'mousedown'];

/** Whether `outer` is a node or lies round it, through shadow roots. */
const surrounds = (outer: unknown, node?: Node | null): boolean =>
  node ? node === outer || surrounds(outer, node.parentNode ?? (node as ShadowRoot).host) : false;

/** The person closed a dialog. */
export class PairsCloseEvent extends PairsEvent<null> {
  constructor() {
    super('pairs-close', null);
  }
}

/** The person is about to close a dialog. Like a native dialog's `cancel`, it does not bubble. */
export class PairsBeforeCloseEvent extends Event {
  constructor() {
    super('pairs-before-close', { cancelable: true });
  }
}

/**
 * A modal dialog with a heading and a close button. Escape and a click outside close it too.
 *
 * @tag pairs-dialog
 * @slot - Its content. An element with `autofocus` takes the focus when it opens; otherwise the dialog does.
 * @slot footer - Its buttons, which stay in view while the content scrolls.
 * @csspart dialog - The native dialog.
 * @csspart dialog-heading - The heading.
 * @csspart dialog-body - The box round the content.
 * @csspart dialog-footer - The row of buttons.
 * @csspart dialog-close - The close button.
 * @fires {PairsBeforeCloseEvent} pairs-before-close - The person asked to close it. `preventDefault()` keeps it open.
 * @fires {PairsCloseEvent} pairs-close - The person closed it. Setting `open` fires nothing.
 */
export class PairsDialog extends PairsElement {
  static override styles = [PairsElement.styles, pairsDialogStyles];

  /** Whether it is showing. */
  @property({ type: Boolean, reflect: true }) open = false;

  /** Covers only the nearest positioned box, and leaves the page in use. Make what it covers `inert`. */
  @property({ type: Boolean, reflect: true }) contained = false;

  /** Its heading, which is also its name. */
  @property() heading = '';

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof DIALOG_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'pairs-dialog': DIALOG_ENGLISH });

  private readonly detour = new FocusDetour(DETOUR_MS);
  private stopIgnoringTaps?: Cancel;

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  private dismiss(): void {
    if (!this.dispatchEvent(new PairsBeforeCloseEvent())) return;
    this.dialog?.close();
    this.open = false;
    this.dispatchEvent(new PairsCloseEvent());
  }

  private onCancel(event: Event): void {
    event.preventDefault();
    this.dismiss();
  }

  /** A browser closes a dialog at the second Escape whatever the page says, so it may have to open again. */
  private onClose(): void {
    this.requestUpdate();
  }

  /** A shadow root's styles cannot reach a link within a slotted paragraph, but those of the root round it can. */
  private colourLinks(): void {
    const root = this.getRootNode() as Document | ShadowRoot;
    const sheet = linkStyles.styleSheet;
    // A sheet cannot be shared with another document.
    if (sheet && this.ownerDocument === document && !root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets.push(sheet);
  }

  private onMouseDown(event: MouseEvent): void {
    // The dialog has no padding, so it is the target only on its backdrop.
    if (event.target !== this.dialog || this.contained) return;
    event.preventDefault();
    this.dismiss();
  }

  /** A contained dialog has no backdrop and no `cancel`. It closes at Escape, or a press on the bare ground round it. */
  private readonly onPageInput = (event: Event): void => {
    if (!this.contained || !this.open || this.inert || event.defaultPrevented) return;
    const path = event.composedPath() as Element[];
    const isOnGround = surrounds(path[0], this);
    const isOwn = path.find(({ localName }) => localName === 'dialog') === this.dialog;
    const { key, x } = event as KeyboardEvent & MouseEvent;
    // A press past the page's width is on its scrollbar.
    const closes = key
      ? key === 'Escape' && (isOwn || isOnGround)
      : isOnGround && x < this.ownerDocument.documentElement.clientWidth;
    if (!closes) return;
    event.preventDefault();
    this.dismiss();
  };

  /** The body is what scrolls, and where Tab sets out from. */
  private onKeyDown({ key, target }: KeyboardEvent): void {
    if (target === this.dialog && !this.detour.isUnderWay && /^(Arrow|Page|End$|Tab$| $)/.test(key))
      this.renderRoot.querySelector<HTMLElement>('.body')?.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopIgnoringTaps = ignoreStrayTaps(this);
    for (const type of PAGE_INPUTS) this.ownerDocument.addEventListener(type, this.onPageInput);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopIgnoringTaps?.();
    for (const type of PAGE_INPUTS) this.ownerDocument.removeEventListener(type, this.onPageInput);
    this.dialog?.close();
  }

  protected override updated(): void {
    const { dialog } = this;
    if (!dialog || dialog.open === this.open || !this.isConnected) return;
    if (!this.open) return dialog.close();
    this.colourLinks();
    if (this.contained) dialog.show();
    else dialog.showModal();
    // Orca reads a dialog out only when the dialog itself takes the focus. A ring shows that keys are in use.
    dialog.focus();
    const first = this.querySelector<HTMLElement>('[autofocus], pairs-button[data-focus]');
    const usesKeys = dialog.matches(':focus-visible');
    first?.focus();
    if (first && usesKeys) this.detour.travel(dialog);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await this.detour.arrival;
    return isComplete;
  }

  protected view(): unknown {
    return html`<dialog
      part="dialog"
      aria-label=${this.heading}
      tabindex="-1"
      @cancel=${this.onCancel}
      @close=${this.onClose}
      @keydown=${this.onKeyDown}
      @mousedown=${this.onMouseDown}
    >
      <div class="header">
        <h2 id="heading" part="dialog-heading">${this.heading}</h2>
        <pairs-button
          exportparts="button: dialog-close"
          label=${this.phrases.say('close')}
          @click=${this.dismiss}
          >${icon(CLOSE)}</pairs-button
        >
      </div>
      <div class="body" part="dialog-body" tabindex="0"><slot></slot></div>
      <slot name="footer" part="dialog-footer"></slot>
    </dialog>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-before-close': PairsBeforeCloseEvent;
    'pairs-close': PairsCloseEvent;
  }
}

import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsElement } from '../core/pairs-element.js';
import { ErrorLine, idOf, setDescribes } from './error-line.js';
import { pairsFieldStyles } from './pairs-field.styles.js';

/**
 * A label, a native control, a hint and an error, tied together for screen readers. They stay the page's own, so the
 * form works with scripts off, and `native.css` styles the control. With no control, it shows a whole form's error.
 *
 * @tag pairs-field
 * @slot - A `<label>`, and an `<input>`, `<select>` or `<textarea>`.
 * @slot error - The line for errors, which a server can fill. One is added when it is needed.
 * @slot hint - Advice that describes the control.
 */
export class PairsField extends PairsElement {
  static override styles = [PairsElement.styles, pairsFieldStyles];

  /** What is wrong. It marks the control as invalid, and screen readers say it once. Empty, it clears. */
  @property() error?: string;

  /** The id of an element to write errors in, where several fields share one line. */
  @property({ attribute: 'error-line' }) errorLine?: string;

  private line?: ErrorLine;
  private shown = '';

  /** The control that it labels. */
  get control(): HTMLElement | undefined {
    return this.querySelector<HTMLElement>('input:not([type=hidden]), select, textarea') ?? undefined;
  }

  /** Sets `error` at once and moves the focus to the control. The same error is said again. */
  report(error: string): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.error = error;
    this.show(error);
    if (error) this.control?.focus();
  }

  private findLine(): HTMLElement | null {
    const root = this.getRootNode() as Document | ShadowRoot;
    const shared = this.errorLine && this.isConnected && root.getElementById(this.errorLine);
    return shared || this.querySelector(':scope > [slot=error]');
  }

  private show(error: string): void {
    if (!error && !this.shown) return;
    const element =
      this.findLine() ?? this.appendChild(Object.assign(document.createElement('p'), { slot: 'error' }));
    if (this.line?.element !== element) this.line = new ErrorLine(element);
    this.line.show((this.shown = error), this.control);
  }

  private tieTogether(): void {
    const { control } = this;
    const label = this.querySelector('label');
    if (!control) return;
    if (label && !label.control) label.htmlFor = idOf(control);
    for (const hint of this.querySelectorAll(':scope > [slot=hint]')) setDescribes(hint, control, true);
  }

  /** The page may have come with a line, and with a server's error in it. */
  protected override update(changed: PropertyValues): void {
    const line = this.querySelector<HTMLElement>(':scope > [slot=error]');
    if (line && !this.line) this.adopt(line);
    super.update(changed);
  }

  private adopt(line: HTMLElement): void {
    this.line = new ErrorLine(line);
    if (this.control) setDescribes(line, this.control, false);
    if (line.textContent.trim()) this.error ??= line.textContent.trim();
  }

  protected override updated(): void {
    this.tieTogether();
    if ((this.error ?? '') === this.shown) return;
    this.show(this.error ?? '');
    // If the focus is elsewhere, the error is heard as the control's description on reaching it.
    if (this.error && !this.control?.matches(':focus')) this.line?.describe();
  }

  protected view(): unknown {
    return html`<slot @slotchange=${this.tieTogether}></slot><slot name="error"></slot
      ><slot name="hint" @slotchange=${this.tieTogether}></slot>`;
  }
}

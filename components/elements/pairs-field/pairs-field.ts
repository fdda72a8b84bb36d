import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsElement } from '../core/pairs-element.js';
import { ErrorLine, idOf, setDescribes } from './error-line.js';
import { pairsFieldStyles } from './pairs-field.styles.js';

const CONTROLS = 'input:not([type=hidden]), select, textarea';
const CHECKABLE = '[type=checkbox], [type=radio]';

/**
 * A label, a native control, a hint and an error, tied together for screen readers. They stay the page's own, so the
 * form works with scripts off, and `native.css` styles the control. With no control, it shows a whole form's error.
 * What the browser finds wrong, as with `required`, shows as its error, in place of the browser's bubble.
 *
 * @tag pairs-field
 * @slot - A `<label>`, and an `<input>`, `<select>` or `<textarea>`. Or checkboxes or radios, each with its label.
 * @slot legend - The name of a group of checkboxes or radios. A first label with no control of its own is moved here.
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
  /** The error that came from the browser's validation, which goes once it is put right. */
  private browserError?: string;

  constructor() {
    super();
    // It does not bubble.
    this.addEventListener('invalid', this.onInvalid, true);
    this.addEventListener('input', this.onInput);
  }

  /** The control that it labels. Of a group, the first. */
  get control(): HTMLElement | undefined {
    return this.controls[0];
  }

  /** One control, or a group of checkboxes or radios. */
  private get controls(): HTMLInputElement[] {
    const all = [...this.querySelectorAll<HTMLInputElement>(CONTROLS)];
    return all[0]?.matches(CHECKABLE) ? all.filter((each) => each.matches(CHECKABLE)) : all.slice(0, 1);
  }

  /** Sets `error` at once and moves the focus to the control. The same error is said again. */
  report(error: string): void {
    this.error = error;
    this.show(error);
    if (error) this.control?.focus();
  }

  /** It draws at once, since until then its control cannot take the focus, as in a dialog that is opening. */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) this.performUpdate();
  }

  private onInvalid(event: Event): void {
    const control = event.target as HTMLInputElement;
    if (!this.controls.includes(control)) return;
    event.preventDefault();
    if (control !== this.controls.find((each) => each.matches(':invalid'))) return;
    this.show((this.error = this.browserError = control.validationMessage));
    const inForm = [...(control.form?.elements ?? [control])];
    if (control === inForm.find((each) => each.matches(':invalid:not(fieldset)'))) control.focus();
  }

  private onInput(): void {
    if (this.error && this.error === this.browserError && !this.querySelector(':invalid')) this.error = '';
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
    this.line.show((this.shown = error), this.controls);
  }

  private tieTogether(): void {
    const { controls } = this;
    // Not a control's `labels`: once that has been read, Firefox misses a label that is tied to it later.
    const labels = [...(this.getRootNode() as ParentNode).querySelectorAll('label')];
    const unlabelled = controls.filter((each) => !labels.some(({ control }) => control === each));
    const loose = [...this.querySelectorAll('label')].filter(({ control, slot }) => !control && !slot);
    const isCheckable = Boolean(controls[0]?.matches(CHECKABLE));
    if (controls.length > 1 && loose.length > unlabelled.length)
      loose.shift()?.setAttribute('slot', 'legend');
    for (const [index, control] of unlabelled.entries()) loose[index]?.setAttribute('for', idOf(control));
    const legend = this.querySelector(':scope > [slot=legend]');
    if (legend) {
      this.setAttribute('role', controls[0]?.type === 'radio' ? 'radiogroup' : 'group');
      this.setAttribute('aria-labelledby', idOf(legend));
    }
    this.toggleAttribute('data-checkable', isCheckable);
    this.toggleAttribute('data-beside', isCheckable && controls[0]?.parentElement === this);
    for (const hint of this.querySelectorAll(':scope > [slot=hint]'))
      for (const control of controls) setDescribes(hint, control, true);
  }

  /** The page may have come with a line, and with a server's error in it. */
  protected override update(changed: PropertyValues): void {
    const line = this.querySelector<HTMLElement>(':scope > [slot=error]');
    if (line && !this.line) this.adopt(line);
    super.update(changed);
  }

  private adopt(line: HTMLElement): void {
    this.line = new ErrorLine(line);
    for (const control of this.controls) setDescribes(line, control, false);
    if (line.textContent.trim()) this.error ??= line.textContent.trim();
  }

  protected override updated(): void {
    this.tieTogether();
    if ((this.error ?? '') === this.shown) return;
    this.show(this.error ?? '');
    // If the focus is elsewhere, the error is heard as the control's description on reaching it.
    if (this.error && !this.controls.some((each) => each.matches(':focus'))) this.line?.describe();
  }

  protected view(): unknown {
    return html`<slot name="legend"></slot><slot @slotchange=${this.tieTogether}></slot
      ><slot name="error"></slot><slot name="hint" @slotchange=${this.tieTogether}></slot>`;
  }
}

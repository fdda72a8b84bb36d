/**
 * A form's line for errors, which screen readers say once. It is a live region and is said as it changes, so it
 * describes its field only for someone who comes back to that field later. An alert needs `aria-live` as well, or
 * Orca misses its changes in Firefox.
 */
export class FieldError {
  private field?: HTMLElement;

  constructor(readonly line: HTMLElement) {}

  /** An empty message clears it. The field that it is about takes the focus. */
  show(message: string, field?: HTMLElement): void {
    this.release();
    // A live region is silent when its text stays the same.
    this.line.textContent = message && message === this.line.textContent ? `\u00a0${message}\u00a0` : message;
    field?.focus();
    if (!message || !field) return;
    this.field = field;
    field.setAttribute('aria-invalid', 'true');
    field.addEventListener('blur', this.describe);
  }

  private get otherDescriptions(): string[] {
    const ids = this.field?.getAttribute('aria-describedby')?.split(' ') ?? [];
    return ids.filter((id) => id && id !== this.line.id);
  }

  private readonly describe = (): void =>
    this.field?.setAttribute('aria-describedby', [this.line.id, ...this.otherDescriptions].join(' '));

  private release(): void {
    this.field?.setAttribute('aria-invalid', 'false');
    this.field?.setAttribute('aria-describedby', this.otherDescriptions.join(' '));
    this.field?.removeEventListener('blur', this.describe);
    this.field = undefined;
  }
}

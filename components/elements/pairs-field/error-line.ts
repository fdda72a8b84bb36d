let lastId = 0;

export const idOf = (element: Element): string => (element.id ||= `pairs-field-${++lastId}`);

/** Adds an element to those that describe a control, or takes it away. */
export function setDescribes(element: Element, control: Element, describes: boolean): void {
  const id = idOf(element);
  const ids = control.getAttribute('aria-describedby')?.split(' ') ?? [];
  const others = ids.filter((other) => other && other !== id);
  control.setAttribute('aria-describedby', [...(describes ? [id] : []), ...others].join(' '));
}

/**
 * A line for errors, which screen readers say once. It is a live region and is said as it changes, so it describes
 * its control only for someone who comes back to that control later.
 */
export class ErrorLine {
  private controls: readonly HTMLElement[] = [];
  /** Its text as of the last frame, if it has changed since. That is what a screen reader compares with. */
  private drawn?: string;

  constructor(readonly element: HTMLElement) {
    element.setAttribute('role', 'alert');
    // Without this too, Orca misses an alert's changes in Firefox.
    element.setAttribute('aria-live', 'assertive');
  }

  /** An empty message clears it. */
  show(message: string, controls: readonly HTMLElement[]): void {
    const { element } = this;
    for (const control of this.controls) control.removeEventListener('blur', this.describe);
    if (this.drawn === undefined) requestAnimationFrame(() => (this.drawn = undefined));
    this.drawn ??= element.textContent;
    // A live region is silent when its text stays the same, also if it was cleared in between.
    element.textContent =
      message && [this.drawn, element.textContent].includes(message) ? `\u00a0${message}\u00a0` : message;
    this.controls = controls;
    for (const control of controls) {
      setDescribes(element, control, false);
      control.setAttribute('aria-invalid', String(Boolean(message)));
      if (message) control.addEventListener('blur', this.describe);
    }
  }

  readonly describe = (): void => {
    for (const control of this.controls) setDescribes(this.element, control, true);
  };
}

/** What has the focus, through shadow roots and the page's own frames. */
export function focusedElement(): HTMLElement {
  let focused = document.activeElement;
  for (;;) {
    const inner = (focused?.shadowRoot ?? (focused as HTMLIFrameElement | null)?.contentDocument)
      ?.activeElement;
    if (!inner) return focused as HTMLElement;
    focused = inner;
  }
}

const hasFocus = (element: Element): boolean =>
  (element.getRootNode() as Document | ShadowRoot).activeElement === element;

/** Holds the focus on another element for a moment, so that screen readers hear it move. Keys and the ring act at once. */
export class FocusDetour {
  /** Settles when the focus is where it was sent. */
  arrival?: Promise<void>;

  protected end?: () => void;

  /** Orca skips a move of the focus when the next is already waiting, so the stop must outlast its backlog. */
  constructor(private readonly milliseconds: number) {}

  get isUnderWay(): boolean {
    return Boolean(this.end);
  }

  /** Takes the focus to `stop`, and later back to where it is now, or to `fallback` if that has gone. */
  travel(stop: HTMLElement, fallback?: HTMLElement): void {
    const target = focusedElement();
    this.end?.();
    stop.focus({ preventScroll: true });
    if (!hasFocus(stop)) return;
    const arrive = (): void => {
      this.end?.();
      for (const next of [target, fallback]) if (hasFocus(stop)) next?.focus({ preventScroll: true });
    };
    const forward = (event: KeyboardEvent): void => {
      arrive();
      if (event.target === stop && !hasFocus(stop)) pressAgain(event);
    };
    let timer = setTimeout(arrive, this.milliseconds);
    // The stop is reported with the next frame, which after a new screen can be slow to come.
    const frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      timer = setTimeout(arrive, this.milliseconds);
    });
    stop.addEventListener('keydown', forward);
    target.toggleAttribute('data-arriving', true);
    this.arrival = new Promise((resolve) => {
      this.end = () => {
        this.end = undefined;
        clearTimeout(timer);
        cancelAnimationFrame(frame);
        stop.removeEventListener('keydown', forward);
        target.removeAttribute('data-arriving');
        resolve();
      };
    });
  }
}

/** Hands a key to what now has the focus. Its default action follows by itself, except for Space on a button. */
function pressAgain(event: KeyboardEvent): void {
  const focused = focusedElement();
  event.stopPropagation();
  if (!focused.dispatchEvent(new KeyboardEvent(event.type, event))) return event.preventDefault();
  if (event.key !== ' ' || !(focused instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (!event.repeat) focused.click();
}

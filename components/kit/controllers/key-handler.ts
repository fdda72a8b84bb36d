import type { ReactiveController, ReactiveElement } from 'lit';
import { hasModifier, ignoreHeldEnter } from '../../elements/core/keys.js';
import type { Action } from '../controls/buttons.js';

/**
 * What each key does. A code such as `KeyQ`, `Digit1`, `ArrowUp` or `Space` goes by the key's place, so that every
 * layout has the same shape of keys; the number pad counts as digits. A small letter goes by what is printed on it.
 */
export type Keys = Readonly<Record<string, Action | undefined>>;

function actionFor({ key, code }: KeyboardEvent, keys: Keys): Action | undefined {
  // A layout with no Latin letter on a key gets the one that QWERTY has there.
  const letter = /^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? key);
  return keys[code.replace('Numpad', 'Digit')] ?? keys[letter.length > 1 ? letter : letter.toLowerCase()];
}

/** One action a press, however long it is held. Keys in a field or a dialog, and Space on a button, are left alone. */
export class KeyHandler implements ReactiveController {
  constructor(
    private readonly host: ReactiveElement & { readonly recording?: unknown },
    private readonly keys: () => Keys | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('keydown', this.onKeyDown as EventListener);
    this.host.addEventListener('keydown', this.onHostKeyDown);
  }

  /** A page may send a key to the element itself, and that never enters the shadow root. */
  private readonly onHostKeyDown = (event: KeyboardEvent): void => {
    if (event.composedPath()[0] === this.host) this.onKeyDown(event);
  };

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    const [target] = path;
    if (target?.matches('button')) ignoreHeldEnter(event);
    if (!target || this.host.recording || hasModifier(event)) return;
    const isInDialog = path.slice(0, path.indexOf(this.host)).some((node) => node.matches('dialog'));
    if (isInDialog || target.isContentEditable || target.matches('input, textarea, select')) return;
    const isSpace = event.key === ' ';
    if (isSpace && target.matches('button, summary')) return;
    const action = actionFor(event, this.keys() ?? {});
    // Space would scroll the page from under the game.
    if (action || (isSpace && this.host.shadowRoot?.contains(target))) event.preventDefault();
    if (!event.repeat) action?.();
  };
}

// Reading and working a game as a player does, through its shadow roots.

/** Every element inside one. */
export function inside(root: Element, found: Element[] = []): Element[] {
  for (const parent of root.shadowRoot ? [root.shadowRoot, root] : [root]) {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      found.push(child);
      inside(child, found);
    }
  }
  return found;
}

/** Whether an element, or any round it, matches. */
export function isWithin(element: Element, selector: string): boolean {
  const root = element.getRootNode();
  return Boolean(element.closest(selector)) || (root instanceof ShadowRoot && isWithin(root.host, selector));
}

export const isShown = (element: Element): boolean =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';

export const isUsable = (element: Element): boolean =>
  !element.matches(':disabled') && !isWithin(element, '[inert]') && isShown(element);

/** What a screen reader would read in a node. */
export function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches('[aria-hidden=true], [hidden], style')) return '';
  const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  const children = slotted.length ? slotted : [...(node.shadowRoot ?? node).childNodes];
  const text = node.getAttribute('aria-label') || node.getAttribute('alt') || children.map(textOf).join('');
  return ` ${text} `.replace(/\s+/g, ' ');
}

/** A control's accessible name, from the usual places. */
export function nameOf(control: Element): string {
  const root = control.getRootNode() as ShadowRoot;
  const ids = control.getAttribute('aria-labelledby')?.split(' ') ?? [];
  const labels = [
    ...ids.map((id) => root.getElementById(id)),
    ...((control as HTMLInputElement).labels ?? []),
  ];
  const names = [
    ...labels.map((label) => label?.textContent),
    textOf(control),
    control.getAttribute('title'),
  ];
  return names.map((name) => name?.trim()).find(Boolean) ?? '';
}

/** An element's tag, attributes and own text, less what follows the focus, and the size that a face's text was fitted to. */
export function describe(element: Element): string {
  const isFitted = (element.getRootNode() as Partial<ShadowRoot>).host?.localName === 'pairs-card-face';
  const attributes = [...element.attributes]
    .filter(({ name }) => name !== 'tabindex' && !(isFitted && name === 'style'))
    .map(({ name, value }) => ` ${name}="${value}"`);
  const text = [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
  return `<${element.localName}${attributes.sort().join('')}>${text.trim()}`;
}

const BUBBLING = { bubbles: true, composed: true, cancelable: true };
export const MOUSE = { ...BUBBLING, pointerId: 1, pointerType: 'mouse', isPrimary: true };

/** `count` is 2 for the second half of a double click. */
export function click(control: HTMLElement, count = 1): void {
  control.dispatchEvent(new PointerEvent('pointerdown', MOUSE));
  control.focus({ preventScroll: true });
  control.dispatchEvent(new PointerEvent('pointerup', MOUSE));
  control.dispatchEvent(new MouseEvent('click', { ...BUBBLING, detail: count }));
}

/** Writes in a text box and presses Enter, which sends its form as a real one would. */
export function enterText(box: HTMLInputElement, text: string): void {
  box.focus({ preventScroll: true });
  box.value = text;
  box.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  if (pressKey(box, 'Enter')) box.form?.requestSubmit();
}

/** Presses a key, named as in `keys()`. False if the game kept the browser from acting on it. */
export function pressKey(target: Element, name: string, repeat = false): boolean {
  const code = name.length === 1 ? `Key${name.toUpperCase()}` : name;
  const key = code === 'Space' ? ' ' : (/^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? code);
  const isLeftToBrowser = target.dispatchEvent(
    new KeyboardEvent('keydown', { ...BUBBLING, key, code, repeat }),
  );
  if (!repeat) target.dispatchEvent(new KeyboardEvent('keyup', { ...BUBBLING, key, code }));
  return isLeftToBrowser;
}

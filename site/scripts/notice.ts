import { create, find } from './dom.js';

/** Shows a message at the foot of the page until it is dismissed. */
export function showNotice(...content: (Node | string)[]): void {
  const notice = find('#notice');
  const replace = (...boxes: Node[]): void => {
    // A game's keys work only while it has the focus.
    if (notice.contains(document.activeElement))
      document.querySelector<HTMLElement>('.game, #main a')?.focus();
    notice.replaceChildren(...boxes);
  };
  const dismiss = create('button', { className: 'button', onclick: () => replace() }, 'Dismiss');
  replace(create('p', { className: 'box' }, ...content, dismiss));
}

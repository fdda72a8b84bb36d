import { create, find } from './dom.js';

/** Shows a message at the foot of the page until it is dismissed. */
export function showNotice(...content: (Node | string)[]): void {
  const notice = find('#notice');
  const dismiss = create(
    'button',
    { className: 'button', onclick: () => notice.replaceChildren() },
    'Dismiss',
  );
  notice.replaceChildren(create('p', { className: 'box' }, ...content, dismiss));
}

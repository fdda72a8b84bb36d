import { create, find } from './dom.js';

/** Each has at most one notice at a time. */
type Topic = 'player' | 'saving' | 'offer' | 'round';

const shown = new Map<Topic, HTMLElement>();

export const noticeButton = (text: string, onclick: () => unknown): HTMLElement =>
  create('button', { className: 'button', onclick }, text);

export function clearNotice(topic: Topic): void {
  // A game's keys work only while it has the focus.
  if (shown.get(topic)?.contains(document.activeElement))
    document.querySelector<HTMLElement>('.game, #main a')?.focus();
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** Shows a message at the foot of the page, with buttons of its own that answer it. */
export function showQuestion(topic: Topic, text: string, ...controls: Node[]): void {
  const box = create('p', { className: 'box' }, create('span', {}, text), ...controls);
  // Written again, it would be read out again.
  if (shown.get(topic)?.textContent === box.textContent) return;
  clearNotice(topic);
  shown.set(topic, box);
  find('#notice').append(box);
}

/** Shows a message at the foot of the page until it is dismissed. */
export function showNotice(topic: Topic, text: string, ...controls: Node[]): void {
  showQuestion(
    topic,
    text,
    ...controls,
    noticeButton('Dismiss', () => clearNotice(topic)),
  );
}

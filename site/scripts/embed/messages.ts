// What an embed tells the page that frames it. Any page may, so no message holds a secret.
import type {} from '../../../components/connect/pairs-room/events.js';
import type {} from '../../../components/kit/events.js';

/** In pixels. A game fills any frame, and is at its best in this much. */
const GAME_HEIGHT = 640;

const tellParent = (message: { type: string } & Record<string, unknown>): void =>
  parent.postMessage(message, '*');

/** At one width it only grows: a frame that has followed it hides nothing, and would otherwise shrink again. */
function reportHeight(content: Element): void {
  let reported = { width: 0, height: 0 };
  new ResizeObserver(() => {
    const hidden = document.documentElement.scrollHeight - innerHeight;
    const height = GAME_HEIGHT + Math.max(0, hidden);
    if (innerWidth === reported.width && height <= reported.height) return;
    reported = { width: innerWidth, height };
    tellParent({ type: 'pairs-height', height });
  }).observe(content);
}

/** Passes on the events of an embed's game or room, and the height that it wants. */
export function reportToParent(content: HTMLElement): void {
  content.addEventListener('pairs-over', ({ type, outcome }) => tellParent({ type, outcome }));
  content.addEventListener('pairs-receipt', ({ type, detail }) => tellParent({ type, receipt: detail }));
  reportHeight(content);
}

import { find } from '../../scripts/page/dom.js';

/** How far down the window a heading may be and still be the one that is being read. */
const READING_LINE = 0.25;

/** A phone's menu folds away again after a choice, a press elsewhere or Escape. */
export function connectFold(fold: HTMLDetailsElement): void {
  const summary = find('summary', fold);
  document.addEventListener('click', ({ target }) => {
    const pressed = target as Element;
    if (!fold.contains(pressed) || pressed.closest('a')) fold.open = false;
  });
  document.addEventListener('focusin', ({ target }) => (fold.open &&= fold.contains(target as Node)));
  fold.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    fold.open = false;
    summary.focus();
  });
}

/** Marks the section that is being read. */
export function connectOutline(outline: HTMLElement): void {
  const links = [...outline.querySelectorAll('a')];
  const isReached = ({ hash }: HTMLAnchorElement): boolean =>
    find(hash).getBoundingClientRect().top < innerHeight * READING_LINE;
  const mark = (): void => {
    const current = links.findLast(isReached);
    for (const link of links) link.setAttribute('aria-current', link === current ? 'location' : 'false');
  };
  addEventListener('scroll', mark, { passive: true });
}

/** The list of pages scrolls by itself, and the current one may be far down it. */
export function revealCurrentPage(sidebar: HTMLElement): void {
  const link = find('[aria-current]', sidebar);
  if (link.getBoundingClientRect().bottom > innerHeight)
    sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
}

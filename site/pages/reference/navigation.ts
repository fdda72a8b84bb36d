// The shell's lists of links work with scripts off. These elements wrap them, and add what needs a script.
import { customElement } from 'lit/decorators.js';
import { PageElement } from '../../scripts/page/page-element.js';

/** A heading above this fraction of the window's height has been reached. */
const READING_LINE = 0.25;

/** Closes its `<details>` after a choice, a press elsewhere or Escape. */
@customElement('dropdown-menu')
export class DropdownMenu extends PageElement {
  protected override firstUpdated(): void {
    const menu = this.querySelector('details') as HTMLDetailsElement;
    for (const type of ['click', 'focusin'])
      document.addEventListener(type, ({ target }) => (menu.open &&= menu.contains(target as Node)));
    this.querySelector('nav')?.addEventListener('click', () => (menu.open = false));
    this.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape') return;
      menu.open = false;
      this.querySelector('summary')?.focus();
    });
  }
}

/** Marks the link to the section that is being read. */
@customElement('page-outline')
export class PageOutline extends PageElement {
  protected override firstUpdated(): void {
    addEventListener('scroll', () => this.requestUpdate(), { passive: true });
  }

  protected override updated(): void {
    const links = [...this.querySelectorAll('a')];
    const topOf = (hash: string): number =>
      document.querySelector(hash)?.getBoundingClientRect().top ?? Infinity;
    const current = links.findLast(({ hash }) => topOf(hash) < innerHeight * READING_LINE);
    for (const link of links) link.setAttribute('aria-current', link === current ? 'location' : 'false');
  }
}

/** Scrolls to the current page's link, if that is out of sight. */
@customElement('page-list')
export class PageList extends PageElement {
  protected override firstUpdated(): void {
    const link = this.querySelector<HTMLElement>('[aria-current]');
    if (link && link.getBoundingClientRect().bottom > innerHeight)
      this.scrollTop = link.offsetTop - this.clientHeight / 2;
  }
}

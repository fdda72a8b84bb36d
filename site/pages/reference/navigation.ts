import { customElement, query, queryAll } from 'lit/decorators.js';
import '../../scripts/page/dropdown-menu.js';
import { PageElement } from '../../scripts/page/page-element.js';

/** A heading above this fraction of the window's height has been reached. */
const READING_LINE = 0.25;

/** Wraps the shell's lists of links, and shows in them which page and section the reader is at. */
@customElement('reference-navigation')
export class ReferenceNavigation extends PageElement {
  @query('.sidebar') private readonly sidebar!: HTMLElement;
  @query('.sidebar [aria-current]') private readonly pageLink!: HTMLElement;
  @queryAll('.outline a') private readonly sectionLinks!: NodeListOf<HTMLAnchorElement>;

  protected override firstUpdated(): void {
    if (this.pageLink.getBoundingClientRect().bottom > innerHeight)
      this.sidebar.scrollTop = this.pageLink.offsetTop - this.sidebar.clientHeight / 2;
    addEventListener('scroll', () => this.requestUpdate(), { passive: true });
  }

  protected override updated(): void {
    const links = [...this.sectionLinks];
    const topOf = (hash: string): number =>
      document.querySelector(hash)?.getBoundingClientRect().top ?? Infinity;
    const current = links.findLast(({ hash }) => topOf(hash) < innerHeight * READING_LINE);
    for (const link of links) link.setAttribute('aria-current', link === current ? 'location' : 'false');
  }
}

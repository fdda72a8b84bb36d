import { customElement, query, queryAll } from 'lit/decorators.js';
import { PageElement } from './page-element.js';

/** Wraps the menu of languages, which works by itself. This adds what of the address only the browser knows, and ways to close it. */
@customElement('language-switcher')
export class LanguageSwitcher extends PageElement {
  @query('details') private readonly menu!: HTMLDetailsElement;
  @query('summary') private readonly button!: HTMLElement;
  @queryAll('a') private readonly links!: NodeListOf<HTMLAnchorElement>;

  protected override firstUpdated(): void {
    const { menu } = this;
    menu.addEventListener('toggle', () => {
      for (const link of this.links) Object.assign(link, { search: location.search, hash: location.hash });
    });
    menu.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape') return;
      menu.open = false;
      this.button.focus();
    });
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, ({ target }) => (menu.open &&= menu.contains(target as Node)));
  }
}

import { customElement } from 'lit/decorators/custom-element.js';
import { query } from 'lit/decorators/query.js';
import { PageElement } from './page-element.js';

/** Wraps a `<details>` of links, which works by itself, and closes it after a choice, a press elsewhere or Escape. */
@customElement('dropdown-menu')
export class DropdownMenu extends PageElement {
  @query('details') protected readonly menu!: HTMLDetailsElement;
  @query('summary') private readonly button!: HTMLElement;

  protected override firstUpdated(): void {
    const { menu } = this;
    menu.addEventListener('click', ({ target }) => (menu.open &&= !(target as Element).closest('a')));
    menu.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape') return;
      menu.open = false;
      this.button.focus();
    });
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, ({ target }) => (menu.open &&= menu.contains(target as Node)));
  }
}

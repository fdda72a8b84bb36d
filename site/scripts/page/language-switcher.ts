import { customElement } from 'lit/decorators/custom-element.js';
import { queryAll } from 'lit/decorators/query-all.js';
import { DropdownMenu } from './dropdown-menu.js';

/** The menu of languages. Its links get the query and the hash, which only the browser knows. */
@customElement('language-switcher')
export class LanguageSwitcher extends DropdownMenu {
  @queryAll('a') private readonly links!: NodeListOf<HTMLAnchorElement>;

  protected override firstUpdated(): void {
    super.firstUpdated();
    this.menu.addEventListener('toggle', () => {
      for (const link of this.links) Object.assign(link, { search: location.search, hash: location.hash });
    });
  }
}

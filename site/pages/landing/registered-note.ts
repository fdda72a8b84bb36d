import { customElement } from 'lit/decorators.js';
import { PageElement } from '../../scripts/page/page-element.js';

/** Registering ends on the landing page, which says so first. */
@customElement('registered-note')
export class RegisteredNote extends PageElement {
  protected override firstUpdated(): void {
    this.hidden = !document.referrer.includes('/registration');
    if (!this.hidden) this.focus();
  }
}

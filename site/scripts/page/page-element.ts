import { LitElement, type PropertyValues } from 'lit';
import { restoreChangedText } from '../../../components/elements/core/translators.js';

/**
 * The base of the site's own elements. They draw in the light DOM, so the page's styles, forms and labels reach into them.
 * What an element draws goes after the children that the shell gave it, and replaces those marked `data-placeholder`.
 */
export abstract class PageElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override update(changed: PropertyValues): void {
    if (!this.hasUpdated)
      for (const placeholder of this.querySelectorAll(':scope > [data-placeholder]')) placeholder.remove();
    super.update(changed);
    restoreChangedText(this);
  }
}

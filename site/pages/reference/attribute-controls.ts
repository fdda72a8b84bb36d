import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-field/define.js';
import type { Control } from './page-data.js';
import { PageElement } from '../../scripts/page/page-element.js';
import type { CodeListing } from './code-listing.js';

/** JSON reads better in single quotes than with each of its own escaped. */
const unescapeJson = (markup: string): string =>
  markup.replace(/="([^"']*&quot;[^"']*)"/g, (_, json: string) => `='${json.replaceAll('&quot;', '"')}'`);

/** Wraps an example, and draws a control for each attribute of its `tag`. A control changes the element and its code. */
@customElement('attribute-controls')
export class AttributeControls extends PageElement {
  @property() tag = '';
  @property({ type: Array }) controls: readonly Control[] = [];
  @query('code-listing') private readonly listing!: CodeListing;

  private get element(): Element {
    return this.querySelector(this.tag) as Element;
  }

  protected override firstUpdated(): void {
    // An element changes some attributes itself, as a dialog does `open`.
    new MutationObserver(() => this.requestUpdate()).observe(this.element, { attributes: true });
  }

  private edit({ target }: Event): void {
    const { name, type, value, checked } = target as HTMLInputElement;
    const source = document.createElement('template');
    source.innerHTML = this.listing.code;
    for (const element of [this.element, source.content.querySelector(this.tag)]) {
      if (type === 'checkbox') element?.toggleAttribute(name, checked);
      else if (value) element?.setAttribute(name, value);
      else element?.removeAttribute(name);
    }
    this.listing.code = unescapeJson(source.innerHTML);
  }

  private control({ name, isSwitch, choices }: Control): TemplateResult {
    const value = this.element.getAttribute(name);
    if (isSwitch) return html`<input name=${name} type="checkbox" .checked=${live(value !== null)} />`;
    if (!choices.length)
      return html`<input
        name=${name}
        type="text"
        spellcheck="false"
        autocomplete="off"
        .value=${live(value ?? '')}
      />`;
    return html`<select name=${name}>
      <option value="">(unset)</option>
      ${choices.map((choice) => html`<option .selected=${live(choice === value)}>${choice}</option>`)}
    </select>`;
  }

  protected override render(): TemplateResult {
    return html`<div
      id="controls"
      class="controls"
      role="form"
      aria-label="Attributes of this example"
      @input=${this.edit}
    >
      ${this.controls.map((each) => html`<pairs-field><label>${each.name}</label>${this.control(each)}</pairs-field>`)}
    </div>`;
  }
}

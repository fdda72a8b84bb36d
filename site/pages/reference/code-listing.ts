import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { copyText } from '../../scripts/page/copy.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { highlight } from './highlight.js';

/** Listings are written with this in place of the arcade's address, which only the browser knows. */
const EXAMPLE_ROOT = 'https://arcade.example/';
const ROOT = new URL('..', new URL(arcade.url('/elements/'), location.href)).href;

/** Highlighted code, with a button that copies it. It starts with the code that the shell shows. */
@customElement('code-listing')
export class CodeListing extends PageElement {
  @property() code = this.querySelector('code')?.textContent.replaceAll(EXAMPLE_ROOT, ROOT) ?? '';
  @property() language = '';
  @property() caption = '';
  @state() private copyResult = '';
  @query('code') private readonly codeElement!: HTMLElement;

  private async copy(): Promise<void> {
    this.copyResult = (await copyText(this.codeElement)) ? 'Copied' : 'Press Ctrl+C';
  }

  protected override render(): TemplateResult {
    return html`<div class="caption">
        <span>${this.caption}</span>
        <button
          class="button quiet"
          aria-live="polite"
          @click=${this.copy}
          @blur=${() => (this.copyResult = '')}
        >
          ${this.copyResult || 'Copy'}
        </button>
      </div>
      <pre tabindex="0"><code>${unsafeHTML(highlight(this.code, this.language))}</code></pre>`;
  }
}

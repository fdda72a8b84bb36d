import { arcade } from '#arcade';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { property } from 'lit/decorators/property.js';
import { query } from 'lit/decorators/query.js';
import { state } from 'lit/decorators/state.js';
import english from '../../phrases/recovery-code.json' with { type: 'json' };
import { copyText } from '../page/copy.js';
import { download } from '../page/download.js';
import { PageElement } from '../page/page-element.js';
import { sayFrom } from '../page/say.js';
import { onSession } from './session.js';

const say = sayFrom('recovery-code', english);

/** A new recovery code, with ways to keep it. It is hidden while it has none. */
@customElement('recovery-code')
export class RecoveryCode extends PageElement {
  @property({ reflect: true }) code = '';
  /** The code is shown only on request. */
  @property({ type: Boolean }) concealed = false;

  @state() private status = '';
  @query('code') private readonly text!: HTMLElement;

  constructor() {
    super();
    // Neither Back nor a tab that was left open may show it to the next person at this browser.
    addEventListener('pagehide', () => (this.code = ''));
    onSession((_, { hasChanged }) => hasChanged && (this.code = ''));
  }

  async show(code: string): Promise<void> {
    Object.assign(this, { code, concealed: false, status: '' });
    await this.updateComplete;
    if (code) this.focus();
  }

  private async copy(): Promise<void> {
    this.status = say((await copyText(this.text)) ? 'copied' : 'notCopied');
  }

  private save(): void {
    const address = location.origin + arcade.url('/recover/');
    const text = say('file', { name: arcade.player?.name ?? '', code: this.code, address });
    download('pairs-arcade-recovery-code.txt', new Blob([text], { type: 'text/plain' }));
  }

  protected override render(): unknown {
    if (!this.code) return nothing;
    if (this.concealed)
      return html`<button class="button" @click=${() => this.show(this.code)}>${say('show')}</button>`;
    return html`<code dir="ltr" translate="no">${this.code}</code>
      <div>
        <button class="button" @click=${this.copy}>${say('copy')}</button>
        <button class="button" @click=${this.save}>${say('download')}</button>
        <button class="button quiet" @click=${() => (this.code = '')}>${say('done')}</button>
      </div>
      <p class="hint" role="status">${this.status}</p>`;
  }
}

/** Replaces any code that the page shows. An empty one only takes that away. */
export function showRecoveryCode(code: string): void {
  void document.querySelector<RecoveryCode>('recovery-code')?.show(code);
}

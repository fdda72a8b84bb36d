import { html } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { PageDialog } from '../../scripts/page/page-dialog.js';
import { say } from './say.js';

type Answer = 'copy' | 'replace';

/** Asks whether the draft is to take a stored deck's place, or to be stored beside it. */
@customElement('correction-dialog')
export class CorrectionDialog extends PageDialog {
  private answer?: Answer;

  constructor(private readonly warning: string) {
    super(say('replaceAsk'));
  }

  /** Undefined if it is closed with no answer. */
  async ask(): Promise<Answer | undefined> {
    await this.show();
    return this.answer;
  }

  protected content(): unknown {
    const choose = (answer: Answer) => () => {
      this.answer = answer;
      this.cancel();
    };
    return html`<p>${this.warning}</p>
      <button slot="footer" class="button primary" autofocus @click=${choose('copy')}>
        ${say('storeCopy')}
      </button>
      <button slot="footer" class="button" @click=${choose('replace')}>${say('openYes')}</button>`;
  }
}

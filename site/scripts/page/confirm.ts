import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { PageDialog } from './page-dialog.js';

export interface Question {
  readonly heading: string;
  readonly warning: string;
  readonly yes: string;
  readonly no: string;
}

@customElement('confirm-dialog')
class ConfirmDialog extends PageDialog {
  constructor(
    private readonly question: Question,
    private readonly work: () => unknown,
  ) {
    super(question.heading);
  }

  protected content(): TemplateResult {
    return html`<div class="stack">
        <p>${this.question.warning}</p>
        <p class="error" role="alert">${this.action.error}</p>
      </div>
      <button slot="footer" class="button primary" autofocus @click=${this.cancel}>
        ${this.question.no}
      </button>
      <button slot="footer" class="button" @click=${() => this.closeAfter(this.action.run(this.work))}>
        ${this.question.yes}
      </button>`;
  }
}

/** Asks before doing something, and stays open with the cause if that fails. Resolves to whether it was done. */
export const confirmAction = (question: Question, work: () => unknown = () => undefined): Promise<boolean> =>
  new ConfirmDialog(question, work).show();

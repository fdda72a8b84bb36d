import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import type { ArcadeError } from '../../../components/client/request.js';
import { FieldError } from '../../scripts/page/action.js';
import { PageDialog } from '../../scripts/page/page-dialog.js';
import { hiddenNickname, passwordField } from './password-field.js';
import { say } from './say.js';

/** Asks for the password, which a new recovery code needs. */
@customElement('new-code-dialog')
export class NewCodeDialog extends PageDialog {
  constructor(private readonly makeCode: (password: string) => Promise<unknown>) {
    super(say('newCode'));
  }

  private async send(data: FormData): Promise<void> {
    await this.makeCode(data.get('confirmation') as string).catch(({ message, isTemporary }: ArcadeError) => {
      throw new FieldError(message, isTemporary ? '' : 'confirmation');
    });
  }

  protected content(): TemplateResult {
    const submit = (event: SubmitEvent): unknown =>
      this.closeAfter(this.action.submit(event, (data) => this.send(data)));
    return html`<form id="new-code-form" class="stack" novalidate @submit=${submit}>
        ${passwordField('confirmation', say('yourPassword'), 'current-password', say('oldCodeEnds'))}
        ${hiddenNickname()}
        <pairs-field class="form-error"></pairs-field>
      </form>
      <button slot="footer" class="button primary" form="new-code-form" aria-disabled=${this.action.isBusy}>
        ${say('makeCode')}
      </button>
      <button slot="footer" class="button" @click=${this.cancel}>${say('cancel')}</button>`;
  }
}

import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import type { ArcadeError } from '../../../components/client/request.js';
import type { Me } from '../../../components/protocol/arcade.js';
import type { Online } from '../../scripts/arcade/arcade.js';
import { Action, FieldError } from '../../scripts/page/action.js';
import { whenLoaded } from '../../scripts/page/loading.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { showRecoveryCode } from '../../scripts/players/recovery-code.js';
import { NewCodeDialog } from './new-code-dialog.js';
import { hiddenNickname, passwordField } from './password-field.js';
import { say } from './say.js';

const online = arcade.online as Online;

const REFUSED_FIELDS: Readonly<Record<string, string>> = {
  'empty-field': 'current',
  'wrong-password': 'current',
  'invalid-password': 'password',
};

/** The player's password, and the recovery code that goes with it. */
@customElement('password-settings')
export class PasswordSettings extends PageElement {
  private readonly me = new Task(this, { task: () => online.me(), args: () => [] });
  private readonly saving = new Action(this);

  @query('form') private readonly form?: HTMLFormElement;

  private async savePassword(data: FormData): Promise<void> {
    const { current = '', password = '' } = Object.fromEntries(data) as Record<string, string>;
    clearNotice('password');
    await online.changePassword(current, password).catch(({ code, message }: ArcadeError) => {
      throw new FieldError(message, REFUSED_FIELDS[code] ?? '');
    });
    this.form?.reset();
    // The old code has ended with the old password, whether or not a new one comes.
    const code = await online.newRecoveryCode(password).catch(() => '');
    showRecoveryCode(code);
    showNotice('password', say(code ? 'passwordSaved' : 'savedWithoutCode'));
    await this.me.run();
  }

  private async replaceCode(): Promise<void> {
    let code = '';
    const dialog = new NewCodeDialog(async (password) => (code = await online.newRecoveryCode(password)));
    if (!(await dialog.show())) return;
    clearNotice('password');
    showRecoveryCode(code);
    await this.me.run();
  }

  private passwordForm({ hasPassword }: Me): TemplateResult {
    const submit = (event: SubmitEvent): unknown =>
      this.saving.submit(event, (data) => this.savePassword(data));
    return html`<form class="stack" method="post" novalidate @submit=${submit}>
      ${hiddenNickname()}
      ${hasPassword ? passwordField('current', say('currentPassword'), 'current-password') : nothing}
      ${passwordField('password', say('newPassword'), 'new-password', say('passwordHint'))}
      <pairs-field class="form-error"></pairs-field>
      <button class="button" aria-disabled=${this.saving.isBusy}>
        ${say(hasPassword ? 'changePassword' : 'addPassword')}
      </button>
    </form>`;
  }

  private codeSection({ hasRecoveryCode }: Me): TemplateResult {
    return html`<section class="stack">
      <h2>${say('recoveryCode')}</h2>
      <p class=${hasRecoveryCode ? 'hint' : 'error'}>${say(hasRecoveryCode ? 'hasCode' : 'noCode')}</p>
      <button class="button" @click=${this.replaceCode}>${say('newCode')}</button>
    </section>`;
  }

  protected override render(): TemplateResult {
    const me = this.me.value;
    return html`<section id="password-form" class="stack">
        <h2>${say('password')}</h2>
        ${whenLoaded(this.me, (loaded) => this.passwordForm(loaded), { keepLast: true })}
      </section>
      ${me?.hasPassword ? this.codeSection(me) : nothing}`;
  }
}

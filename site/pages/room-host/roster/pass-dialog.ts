import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { PassHolder } from '../../../../components/protocol/rooms.js';
import { confirmAction } from '../../../scripts/page/confirm.js';
import { PageDialog } from '../../../scripts/page/page-dialog.js';
import type { HostedRoom } from '../hosted-room.js';
import { say } from '../say.js';
import { printSlips, slip } from './slips.js';

/** One member's slip, to scan, print or replace. */
@customElement('pass-dialog')
export class PassDialog extends PageDialog {
  @state() private status = '';

  constructor(
    private readonly hosted: HostedRoom,
    private member: PassHolder,
  ) {
    super(say('passOf', { name: member.name }));
  }

  private async replace(): Promise<void> {
    const { routes, apply } = this.hosted;
    const { id, name } = this.member;
    const question = {
      heading: say('replacePassAsk'),
      warning: say('replacePassWarning', { name }),
      yes: say('replacePassYes'),
      no: say('cancel'),
    };
    this.status = '';
    if (await confirmAction(question, async () => (this.member = await apply(routes.replacePass(id)))))
      this.status = say('passReplaced');
  }

  protected content(): TemplateResult {
    const { hosted, member } = this;
    return html`<div class="stack">
        ${slip(hosted, member)}
        <p role="status" .textContent=${this.status}></p>
      </div>
      <button slot="footer" class="primary" @click=${() => printSlips(hosted, [member])}>
        ${say('printSlip')}
      </button>
      <button slot="footer" @click=${this.replace}>${say('replacePass')}</button>`;
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import '../../../../components/elements/pairs-field/define.js';
import type { Member } from '../../../../components/protocol/rooms.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { PageDialog } from '../../../scripts/page/page-dialog.js';
import type { HostedRoom } from '../hosted-room.js';
import { say } from '../say.js';

@customElement('rename-member-dialog')
export class RenameDialog extends PageDialog {
  constructor(
    private readonly hosted: HostedRoom,
    private readonly member: Member,
  ) {
    super(say('renameHeading'));
  }

  private async rename(event: SubmitEvent): Promise<void> {
    const { routes, apply } = this.hosted;
    const { id, name: before } = this.member;
    let name = '';
    const save = async (data: FormData): Promise<void> => {
      const typed = event.submitter?.id === 'make-up' ? undefined : (data.get('name') as string);
      ({ name } = await apply(routes.rename(id, typed)));
    };
    if (await this.closeAfter(this.action.submit(event, save, 'name')))
      showNotice('room', say('renamed', { before, name }));
  }

  protected content(): TemplateResult {
    return html`<form id="rename" novalidate @submit=${this.rename}>
        <pairs-field>
          <label for="new-name">${say('newName')}</label>
          <input
            id="new-name"
            name="name"
            dir="auto"
            autocomplete="off"
            autofocus
            .value=${this.member.name}
          />
        </pairs-field>
      </form>
      <button slot="footer" class="primary" form="rename">${say('saveName')}</button>
      <button slot="footer" form="rename" id="make-up">${say('makeUpName')}</button>`;
  }
}

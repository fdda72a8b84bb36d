import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import type { LogEntry } from '../../../components/protocol/moderation.js';
import { PageDialog } from '../../scripts/page/page-dialog.js';
import { act } from './api.js';

const NAME_FIELD = html`<pairs-field>
  <label for="new-name">New nickname</label>
  <input
    id="new-name"
    name="name"
    type="text"
    autocomplete="off"
    spellcheck="false"
    dir="auto"
    aria-describedby="new-name-hint"
    autofocus
  />
  <p id="new-name-hint" slot="hint" class="hint">Leave it empty for a neutral one.</p>
</pairs-field>`;

/** Asks before renaming. One player can be given a chosen name; otherwise each gets a neutral one. */
@customElement('rename-dialog')
export class RenameDialog extends PageDialog {
  private entry?: LogEntry;

  constructor(
    private readonly ids: readonly number[],
    firstName: string,
  ) {
    super(`Rename ${ids.length === 1 ? firstName : `${ids.length} players`}`);
  }

  /** Resolves to the log's entry, unless it was cancelled. */
  async ask(): Promise<LogEntry | undefined> {
    await this.show();
    return this.entry;
  }

  private readonly rename = async (data: FormData): Promise<void> => {
    const name = (data.get('name') as string | null)?.trim() || undefined;
    this.entry = await act({ action: 'rename', ids: this.ids, name });
  };

  protected content(): TemplateResult {
    return html`<form
        id="rename"
        class="stack"
        novalidate
        @submit=${(event: SubmitEvent) => this.closeAfter(this.action.submit(event, this.rename, 'name'))}
      >
        ${this.ids.length === 1 ? NAME_FIELD : html`<p>Each gets a neutral nickname.</p>`}
        <p class="hint">A player who has a password logs in with the new nickname from then on.</p>
        <pairs-field class="form-error"></pairs-field>
      </form>
      <button slot="footer" class="primary" form="rename">Rename</button>
      <button slot="footer" @click=${this.cancel}>Cancel</button>`;
  }
}

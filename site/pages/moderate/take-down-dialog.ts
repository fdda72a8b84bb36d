import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import { Action } from '../../scripts/page/action.js';
import { showNotice } from '../../scripts/page/notice.js';
import { PageDialog } from '../../scripts/page/page-dialog.js';
import { type Finding, lookUp, type Remedy } from './findings.js';

/** Finds a deck or a room, and shows what it is before anything can be done to it. */
@customElement('take-down-dialog')
export class TakeDownDialog extends PageDialog {
  @state() private typed = '';
  @state() private found?: Finding & { readonly typed: string };
  private readonly looking = new Action(this);

  constructor() {
    super('Decks and rooms');
  }

  private readonly lookUp = async (): Promise<void> => {
    const { typed } = this;
    this.found = undefined;
    this.action.error = '';
    this.found = { ...(await lookUp(typed)), typed };
  };

  private async apply({ run, done }: Remedy): Promise<void> {
    if (await this.closeAfter(this.action.run(run))) showNotice('moderation', done);
  }

  private finding(): unknown {
    if (this.looking.isBusy) return 'Looking…';
    // What is on show must never be of something other than what is typed.
    if (this.found?.typed !== this.typed) return nothing;
    const { title, about, href, remedies } = this.found;
    return html`<h3>
        <a href=${href} target="_blank"><bdi>${title}</bdi></a>
      </h3>
      <p>${about}</p>
      <div class="actions">
        ${remedies.map((remedy) => html`<button type="button" @click=${() => this.apply(remedy)}>${remedy.label}</button>`)}
      </div>`;
  }

  protected content(): TemplateResult {
    return html`<form
        id="take-down"
        class="stack"
        novalidate
        @submit=${(event: SubmitEvent) => this.looking.submit(event, this.lookUp, 'text')}
      >
        <pairs-field>
          <label for="deck-or-room">Link, deck id or room code</label>
          <input
            id="deck-or-room"
            name="text"
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            autofocus
            @input=${({ target }: Event) => (this.typed = (target as HTMLInputElement).value)}
          />
        </pairs-field>
        <div id="found" class="stack" aria-live="polite">${this.finding()}</div>
        <p class="error" role="alert">${this.action.error}</p>
      </form>
      <button slot="footer" class="primary" form="take-down">Look up</button>
      <button slot="footer" @click=${this.cancel}>Cancel</button>`;
  }
}

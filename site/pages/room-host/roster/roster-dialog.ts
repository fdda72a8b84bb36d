import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../../components/elements/pairs-field/define.js';
import type { Roster } from '../../../../components/protocol/rooms.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { PageDialog } from '../../../scripts/page/page-dialog.js';
import type { HostedRoom } from '../hosted-room.js';
import { andMore } from '../parts.js';
import { say, sayList } from '../say.js';
import { type NameChoices, type NameList, readNames } from './read-names.js';
import { printSlips } from './slips.js';

const MOST_SHOWN = 60;

const tick = (label: unknown, isChecked: boolean, onChange: () => unknown): TemplateResult =>
  html`<label class="tick"
    ><input type="checkbox" .checked=${live(isChecked)} @change=${onChange} />${label}</label
  >`;

/** Takes a pasted list of names, shows how it was read, and adds them to the room. */
@customElement('roster-dialog')
export class RosterDialog extends PageDialog {
  @state() private text = '';
  @state() private choices: NameChoices = {};

  constructor(private readonly hosted: HostedRoom) {
    super(say('addPlayers'));
  }

  private async add(event: SubmitEvent): Promise<void> {
    const { hosted } = this;
    const { names } = readNames(this.text, this.choices);
    let roster: Roster = { members: [], existing: [] };
    const send = async (): Promise<void> => {
      if (!names.length) throw new Error(say('noNames'));
      roster = await hosted.apply(hosted.routes.addMembers(names));
    };
    if (!(await this.closeAfter(this.action.submit(event, send, 'names')))) return;
    const { members, existing } = roster;
    const added = say('added', { count: members.length - existing.length });
    const text = existing.length ? `${added} ${say('alreadyIn', { count: existing.length })}` : added;
    showNotice('room', text, { label: say('printSlips'), run: () => printSlips(hosted, members) });
  }

  /** What was chosen for one list does not suit the next. */
  private onInput({ target, inputType }: InputEvent): void {
    this.text = (target as HTMLTextAreaElement).value;
    if (inputType === 'insertFromPaste' || !this.text) this.choices = {};
  }

  private choose(choices: NameChoices): void {
    this.choices = { ...this.choices, ...choices };
  }

  private columnChoices({ labels, columns, isEachCell }: NameList): unknown {
    if (labels.filter(Boolean).length < 2) return nothing;
    const column = (label: string, index: number): unknown => {
      const isUsed = columns.includes(index);
      const others = columns.filter((each) => each !== index);
      const toggle = (): void => this.choose({ columns: isUsed ? others : [...others, index] });
      return label ? tick(html`<bdi>${label}</bdi>`, isUsed, toggle) : nothing;
    };
    return html`<fieldset ?hidden=${isEachCell}>
        <legend>${say('nameColumns')}</legend>
        <div class="row">${labels.map(column)}</div>
      </fieldset>
      ${tick(say('eachCell'), isEachCell, () => this.choose({ isEachCell: !isEachCell }))}`;
  }

  private remarks({ top, keepsTop, repeated, nameless }: NameList): unknown {
    const remarks = [
      top.length &&
        tick(say('leaveOutTop', { text: top.join(' / ') }), !keepsTop, () =>
          this.choose({ keepsTop: !keepsTop }),
        ),
      repeated.length && say('repeatedNames', { names: sayList(repeated) }),
      nameless.length && say('namelessRows', { rows: sayList(nameless.map(String)) }),
    ].filter(Boolean);
    return html`<ul class="remarks" ?hidden=${!remarks.length}>
      ${remarks.map((remark) => html`<li>${remark}</li>`)}
    </ul>`;
  }

  protected content(): TemplateResult {
    const list = readNames(this.text, this.choices);
    const { names } = list;
    return html`<form id="roster" class="stack" novalidate @submit=${this.add}>
        <pairs-field>
          <label for="names">${say('namesLabel')}</label>
          <textarea
            id="names"
            name="names"
            rows="6"
            dir="auto"
            wrap="off"
            spellcheck="false"
            autofocus
            @input=${this.onInput}
          ></textarea>
          <p slot="hint" class="hint">${say('namesHint')}</p>
        </pairs-field>
        ${this.columnChoices(list)} ${this.remarks(list)}
        <p role="status" .textContent=${this.text.trim() ? say('players', { count: names.length }) : ''}></p>
        <ul class="crowd row medium" ?hidden=${!names.length}>
          ${names.slice(0, MOST_SHOWN).map((name) => html`<li><bdi>${name}</bdi></li>`)}
        </ul>
        ${andMore(names.length - MOST_SHOWN)}
      </form>
      <button slot="footer" class="primary" form="roster">${say('addNames')}</button>`;
  }
}

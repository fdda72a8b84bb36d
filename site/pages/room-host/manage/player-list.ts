import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import '../../../../components/elements/pairs-field/define.js';
import type { HostedMember, HostedMembers } from '../../../../components/protocol/rooms.js';
import { Action } from '../../../scripts/page/action.js';
import { emptyState, whenLoaded } from '../../../scripts/page/loading.js';
import { LANGUAGE } from '../../../scripts/page/say.js';
import { HostElement } from '../hosted-room.js';
import { andMore, avatar, loopbackWarning } from '../parts.js';
import { removeAllWithoutGameButton, removeMembers } from '../removal.js';
import { PassDialog } from '../roster/pass-dialog.js';
import { RosterDialog } from '../roster/roster-dialog.js';
import { printSlips } from '../roster/slips.js';
import { say } from '../say.js';
import { RenameDialog } from './rename-dialog.js';

/** The rest are found by name. */
const MOST_SHOWN = 60;
const WORTH_SEARCHING = 12;

const fold = (text: string): string => text.trim().toLocaleLowerCase(LANGUAGE);

/** The room's members, to add, to give slips, to rename and to remove. */
@customElement('player-list')
export class PlayerList extends HostElement {
  @state() private search = '';
  /** It outlasts a search, so that the owner can select all and then find the few to keep. */
  private readonly selectedIds = new Set<number>();

  private readonly printing = new Action();
  private readonly everyone = new Task(this, {
    args: () => [this.hosted.revision],
    task: () => this.hosted.routes.members(),
  });

  private selectedOf(members: readonly HostedMember[]): HostedMember[] {
    return members.filter(({ id }) => this.selectedIds.has(id));
  }

  /** For those who are selected, or else for all. They are read afresh, so that no slip has a pass that was replaced. */
  private readonly print = async (): Promise<void> => {
    const { members } = await this.hosted.routes.members();
    const selected = this.selectedOf(members);
    printSlips(this.hosted, selected.length ? selected : members);
  };

  private async showPass(member: HostedMember): Promise<void> {
    await new PassDialog(this.hosted, member).show();
    await this.everyone.run();
  }

  private checkboxFor(members: readonly HostedMember[], label?: string): TemplateResult {
    const count = this.selectedOf(members).length;
    const isAll = count === members.length;
    const toggle = (): void => {
      for (const { id } of members) this.selectedIds[isAll ? 'delete' : 'add'](id);
      this.requestUpdate();
    };
    return html`<input
      type="checkbox"
      aria-label=${label ?? nothing}
      .checked=${live(isAll)}
      .indeterminate=${live(count > 0 && !isAll)}
      @change=${toggle}
    />`;
  }

  private readonly row = (member: HostedMember): TemplateResult => {
    const { name, games, quit } = member;
    return html`<li>
      <label>${this.checkboxFor([member], say('selectOf', { name }))} ${avatar(member)}</label>
      <div>
        <bdi>${name}</bdi>
        <p class="hint">
          ${say('gamesPlayed', { count: games })}${quit ? ` · ${say('quitCount', { count: quit })}` : nothing}
        </p>
      </div>
      <button class="quiet" aria-label=${say('passOf', { name })} @click=${() => this.showPass(member)}>
        ${say('pass')}
      </button>
      <button
        class="quiet"
        aria-label=${say('renameOf', { name })}
        @click=${() => new RenameDialog(this.hosted, member).show()}
      >
        ${say('rename')}
      </button>
      <button
        class="quiet"
        aria-label=${say('removeOf', { name })}
        @click=${() => removeMembers(this.hosted, this, [member])}
      >
        <pairs-icon name="bin"></pairs-icon>
      </button>
    </li>`;
  };

  /** Select all takes in everyone who was found, and not only the rows on show. */
  private toolbar(found: readonly HostedMember[], selected: readonly HostedMember[]): TemplateResult {
    return html`<div class="row">
      <label ?hidden=${!found.length}>${this.checkboxFor(found)} ${say('selectAll')}</label>
      <button aria-disabled=${!selected.length} @click=${() => removeMembers(this.hosted, this, selected)}>
        ${say('removeSelected')}
      </button>
      <span
        class="hint"
        role="status"
        .textContent=${say('selectedCount', { count: selected.length })}
      ></span>
      <span class="push">${removeAllWithoutGameButton(this.hosted, this)}</span>
    </div>`;
  }

  private readonly list = ({ members }: HostedMembers): TemplateResult => {
    if (!members.length) return emptyState(say('noPlayers'));
    const wanted = fold(this.search);
    const found = wanted ? members.filter(({ name }) => fold(name).includes(wanted)) : members;
    return html`<pairs-field ?hidden=${members.length < WORTH_SEARCHING && !this.search}>
        <label for="find">${say('findPlayer')}</label>
        <input
          id="find"
          type="search"
          autocomplete="off"
          .value=${this.search}
          @input=${({ target }: Event) => (this.search = (target as HTMLInputElement).value)}
        />
      </pairs-field>
      ${this.toolbar(found, this.selectedOf(members))}
      <ul class="rows">
        ${repeat(found.slice(0, MOST_SHOWN), ({ id }) => id, this.row)}
      </ul>
      ${found.length ? andMore(found.length - MOST_SHOWN) : emptyState(say('noSuchPlayer'))}`;
  };

  protected override render(): TemplateResult {
    const hasSelected = this.selectedOf(this.everyone.value?.members ?? []).length > 0;
    return html`<div class="row">
        <button @click=${() => new RosterDialog(this.hosted).show()}>
          <pairs-icon name="plus"></pairs-icon>${say('addPlayers')}
        </button>
        <button
          ?hidden=${!this.hosted.room.members}
          @click=${() => this.printing.runWithNotice('room', this.print)}
        >
          ${say(hasSelected ? 'printSelected' : 'printSlips')}
        </button>
      </div>
      ${this.hosted.room.members ? loopbackWarning(this.hosted) : nothing}
      ${whenLoaded(this.everyone, this.list, { keepLast: true })}`;
  }
}

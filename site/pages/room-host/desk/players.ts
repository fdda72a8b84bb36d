import { html, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { PairsDialog } from '../../../../components/index.js';
import type { HostedMember, Member } from '../../../../components/protocol/rooms.js';
import { confirmAction } from '../../../scripts/page/confirm.js';
import { find } from '../../../scripts/page/dom.js';
import { showFormError } from '../../../scripts/page/form-errors.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { LANGUAGE } from '../../../scripts/page/say.js';
import { onSubmit } from '../../../scripts/rooms/forms.js';
import type { LiveRoom } from '../live-room.js';
import { andMore, avatar, emptyNote } from '../parts.js';
import { say } from '../say.js';

/** The rest are found by name. */
const MOST_SHOWN = 60;
const WORTH_SEARCHING = 12;

/** Gives what opens the dialog for a member. */
function connectRenaming(live: LiveRoom): (member: Member) => void {
  const dialog = find<PairsDialog>('#renaming');
  const [form, field] = [find<HTMLFormElement>('#rename'), find<HTMLInputElement>('#new-name')];
  let member: Member;

  async function rename({ submitter }: SubmitEvent): Promise<void> {
    const typed = submitter?.id === 'make-up' ? undefined : field.value;
    const before = member.name;
    const { name } = await live.act(live.routes.rename(member.id, typed));
    dialog.open = false;
    await dialog.updateComplete;
    showNotice('room', say('renamed', { before, name }));
  }
  onSubmit(form, rename, field);

  return (chosen) => {
    member = chosen;
    showFormError(form, '');
    field.value = member.name;
    dialog.open = true;
  };
}

async function remove(live: LiveRoom, { id, name }: Member): Promise<void> {
  const question = {
    heading: say('removeAsk'),
    warning: say('removeWarning', { name }),
    yes: say('removeYes'),
    no: say('cancel'),
  };
  if (!(await confirmAction(question, () => live.act(live.routes.remove(id))))) return;
  find('[slot=players]').focus({ preventScroll: true });
  showNotice('room', say('removed', { name }));
}

export function connectPlayers(live: LiveRoom): void {
  const search = find<HTMLInputElement>('#find');
  const askForName = connectRenaming(live);
  const fold = (text: string): string => text.trim().toLocaleLowerCase(LANGUAGE);

  function row(member: HostedMember): unknown {
    const { name, games } = member;
    return html`<li>
      ${avatar(member)}
      <div>
        <bdi>${name}</bdi>
        <p class="hint">${say('gamesPlayed', { count: games })}</p>
      </div>
      <button class="quiet" aria-label=${say('renameOf', { name })} @click=${() => askForName(member)}>
        ${say('rename')}
      </button>
      <button class="quiet" aria-label=${say('removeOf', { name })} @click=${() => remove(live, member)}>
        <pairs-icon name="bin"></pairs-icon>
      </button>
    </li>`;
  }

  function draw(): void {
    const { members } = live.state.hosting;
    const found = members.filter(({ name }) => fold(name).includes(fold(search.value)));
    const list = html`<ul class="rows">
        ${repeat(found.slice(0, MOST_SHOWN), ({ id }) => id, row)}
      </ul>
      ${andMore(found.length - MOST_SHOWN)}`;
    find('#finder').hidden = members.length < WORTH_SEARCHING && !search.value;
    render(
      found.length ? list : emptyNote(say(members.length ? 'noSuchPlayer' : 'noPlayers')),
      find('#players'),
    );
  }

  search.addEventListener('input', draw);
  live.watch(({ hosting }) => hosting.members, draw);
}

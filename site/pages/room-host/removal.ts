// Removing members, from the lobby and from the list of players.
import { html, nothing } from 'lit';
import type { HostedMember } from '../../../components/protocol/rooms.js';
import { confirmAction } from '../../scripts/page/confirm.js';
import { showNotice } from '../../scripts/page/notice.js';
import type { HostedRoom } from './hosted-room.js';
import { say } from './say.js';

/** The button that was pressed may go with the members, so `nextFocus` then takes the focus. */
async function askAndRemove(
  { routes, apply }: HostedRoom,
  nextFocus: HTMLElement,
  { heading, warning, done, ids }: { heading: string; warning: string; done?: string; ids?: number[] },
): Promise<void> {
  let count = 0;
  const remove = async (): Promise<number> => (count = (await apply(routes.remove(ids))).removed);
  if (!(await confirmAction({ heading, warning, yes: say('removeYes'), no: say('cancel') }, remove))) return;
  nextFocus.focus({ preventScroll: true });
  showNotice('room', done ?? say('removedCount', { count }));
}

export async function removeMembers(
  hosted: HostedRoom,
  nextFocus: HTMLElement,
  members: readonly HostedMember[],
): Promise<void> {
  const [first] = members;
  if (!first) return;
  const [{ name }, count, ids] = [first, members.length, members.map(({ id }) => id)];
  const games = members.reduce((sum, member) => sum + member.games + member.quit, 0);
  const words =
    count === 1
      ? { heading: say('removeAsk'), warning: say('removeWarning', { name }), done: say('removed', { name }) }
      : { heading: say('removeSelectedAsk'), warning: say('removeSelectedWarning', { count, games }) };
  await askAndRemove(hosted, nextFocus, { ...words, ids });
}

/** It names nobody to the server, so it also removes whoever joins while the question is open. Listed members stay. */
export function removeAllWithoutGameButton(hosted: HostedRoom, nextFocus: HTMLElement): unknown {
  const count = hosted.counts.withoutGame;
  const ask = (): Promise<void> =>
    askAndRemove(hosted, nextFocus, {
      heading: say('removeNoGameAsk'),
      warning: `${say('removeNoGameWarning', { count })} ${say('listedStay')}`,
    });
  return count ? html`<button class="quiet" @click=${ask}>${say('removeNoGame')}</button>` : nothing;
}

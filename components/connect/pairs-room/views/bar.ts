import { html, nothing } from 'lit';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import type { MemberSession } from '../member-session.js';
import type { RoomSession } from '../room-session.js';
import type { Words } from './words.js';

/** Not a live region: it changes with the rivals' games. */
function statusLine({ board }: RoomSession, { race, isOffline }: MemberSession, { say }: Words): string {
  const { standings } = race;
  if (isOffline) return say('reconnecting');
  if (standings && race.isPlaying)
    return say('finishedCount', { finished: standings.finished, total: standings.total });
  return board?.page?.me ? say('standing', { rank: board.page.me.rank, total: board.page.total }) : '';
}

/** The room's title, who is playing, and how they stand. */
export function bar(session: RoomSession, words: Words): unknown {
  const { current, settings } = session;
  // A room that a moderator has closed has no title.
  const title = html`<h2 dir="auto">${settings.title || session.room.gameTitle}</h2>`;
  const logo = html`<slot name="logo"></slot>`;
  if (!current) return html`<div class="bar alone" part="bar">${logo}${title}</div>`;
  const note = statusLine(session, current, words);
  return html`<div class="bar" part="bar">
    ${logo}<emoji-face code=${current.member.avatar} aria-hidden="true"></emoji-face>
    <div class="who ${note ? 'with-note' : ''}">
      ${title}
      <p><bdi>${current.member.name}</bdi> <span class="hint">${note}</span></p>
    </div>
    ${settings.isClosed ? nothing : button(words.say('nextPlayer'), () => current.ask('leave') || session.leave())}
  </div>`;
}

/** Asks before the member's game is dropped, for the next player or for a race. */
export function question(session: RoomSession, current: MemberSession, { say }: Words): unknown {
  if (!current.question) return nothing;
  const [heading, warning, yes, action] =
    current.question === 'race'
      ? (['raceAsk', 'raceWarning', 'joinRace', () => current.race.enter()] as const)
      : (['leaveAsk', 'leaveWarning', 'leaveYes', () => session.leave()] as const);
  const stay = (event?: Event): void => {
    event?.stopPropagation();
    current.keepPlaying();
  };
  return html`<pairs-dialog open exportparts="dialog" heading=${say(heading)} @pairs-close=${stay}>
    <p>${say(warning)}</p>
    <div class="answers">${button(say('keepPlaying'), stay, LEADING)} ${button(say(yes), action)}</div>
  </pairs-dialog>`;
}

import { html, nothing } from 'lit';
import { icon } from '../../../elements/core/icons.js';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import type { MemberSession } from '../member-session.js';
import type { RoomSession } from '../room-session.js';
import { dueLine, markLine, titleOf } from './activities.js';
import type { Words } from './words.js';

const LIST = 'M9 6h12M9 12h12M9 18h12M3.5 6h.1M3.5 12h.1M3.5 18h.1';
const KEY = 'M3 16a5 5 0 1 0 10 0a5 5 0 0 0-10 0M12 12l9-9M17 7l3 3';

/** Not a live region: it changes with the rivals' games. */
function statusLine({ activity, showsRanks }: RoomSession, current: MemberSession, words: Words): string {
  const { race, isOffline, activities } = current;
  const { standings } = race;
  const { say } = words;
  if (isOffline) return say('reconnecting');
  if (standings && race.isPlaying)
    return showsRanks ? say('finishedCount', { finished: standings.finished, total: standings.total }) : '';
  const own = activities.withId(activity?.id);
  const { me, total = 0 } = activity?.board?.page ?? {};
  const parts = [
    own && dueLine(own, current, words),
    me && say('standing', { rank: me.rank, total }),
    own && markLine(own, words),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The room's title or the activity's, who is playing, and how they stand. */
export function bar(session: RoomSession, words: Words): unknown {
  const { current, settings, activity, activityId, hasSeveral } = session;
  const { say } = words;
  const isInOne = Boolean(current) && hasSeveral && activityId !== undefined && !settings.isClosed;
  const own = isInOne ? (activity?.details ?? current?.activities.withId(activityId)) : undefined;
  // A room that a moderator has closed has no title.
  const text = own ? titleOf(own) : settings.title || activity?.room.gameTitle || say('activities');
  const title = html`<h2 dir="auto">${text}</h2>`;
  const logo = html`<slot name="logo"></slot>`;
  if (!current) return html`<div class="bar alone" part="bar">${logo}${title}</div>`;
  const note = statusLine(session, current, words);
  const handOver = (): unknown => current.ask({ about: 'leave' }) || session.leave();
  const toList = (): void => session.open(undefined);
  return html`<div class="bar ${isInOne ? 'crowded' : ''}" part="bar">
    ${isInOne ? button([icon(LIST), caption(say('activities'))], toList, { label: say('activities') }) : nothing}
    ${logo}<emoji-face code=${current.member.avatar} aria-hidden="true"></emoji-face>
    <div class="who ${note ? 'with-note' : ''}">
      ${title}
      <p><bdi>${current.member.name}</bdi> <span class="hint">${note}</span></p>
    </div>
    ${
      settings.isClosed
        ? nothing
        : [
            button([icon(KEY), caption(say('myPass'))], () => current.showPass(true), {
              label: say('myPass'),
            }),
            button(say('nextPlayer'), handOver),
          ]
    }
  </div>`;
}

/** The words beside a button's icon, where there is room for them. */
const caption = (text: string): unknown => html`<span class="caption">${text}</span>`;

/** Asks before the member's game is dropped. */
export function question(session: RoomSession, current: MemberSession, { say }: Words): unknown {
  const asked = current.question;
  if (!asked) return nothing;
  const [heading, warning, yes, action] =
    asked.about === 'activity'
      ? (['moveAsk', 'leaveWarning', 'moveYes', () => session.moveTo(asked.activity)] as const)
      : asked.about === 'race'
        ? (['raceAsk', 'raceWarning', 'joinRace', () => current.race.enter()] as const)
        : (['leaveAsk', 'leaveWarning', 'leaveYes', () => session.leave()] as const);
  const stay = (event?: Event): void => {
    event?.stopPropagation();
    session.keepPlaying();
  };
  return html`<pairs-dialog open exportparts="dialog" heading=${say(heading)} @pairs-close=${stay}>
    <p>${say(warning)}</p>
    <div class="answers">${button(say('keepPlaying'), stay, LEADING)} ${button(say(yes), action)}</div>
  </pairs-dialog>`;
}

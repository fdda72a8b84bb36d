import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../../elements/core/icons.js';
import { formatScore } from '../../../rules/boards.js';
import type { OwnActivity } from '../activity-list.js';
import { activityOf } from '../member-games.js';
import type { MemberSession } from '../member-session.js';
import type { RoomSession } from '../room-session.js';
import type { Words } from './words.js';

const TICK = 'M4 13l5 5L20 7';
const STATUS = { 'not-started': 'notStarted', started: 'started', done: 'done', late: 'doneLate' } as const;
const DUE_FORMAT = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
} as const;

export const titleOf = ({ title, gameTitle }: OwnActivity): string => title || gameTitle;

const isDone = ({ mine }: OwnActivity): boolean => mine?.status === 'done' || mine?.status === 'late';

const isOverdue = (activity: OwnActivity, { status }: MemberSession): boolean =>
  !isDone(activity) && (activity.dueAt ?? Infinity) < (status?.now ?? 0);

/** When it is due, for as long as they have it to do. */
export function dueLine(activity: OwnActivity, current: MemberSession, { say, language }: Words): string {
  if (activity.dueAt === null || isDone(activity) || activity.hasLostDeck) return '';
  const date = new Date(activity.dueAt).toLocaleString(language, DUE_FORMAT);
  return say(isOverdue(activity, current) ? 'wasDue' : 'due', { date });
}

export function markLine({ mine }: OwnActivity, { say, number }: Words): string {
  if (typeof mine?.mark !== 'number') return '';
  return say('bestMark', { mark: number(mine.mark, { style: 'percent' }) });
}

function scoreLine({ mine, board }: OwnActivity, { say, language }: Words): string {
  const score = mine?.score ?? null;
  return board && score !== null ? say('bestScore', { score: formatScore(board, score, language) }) : '';
}

function row(activity: OwnActivity, session: RoomSession, current: MemberSession, words: Words): unknown {
  const { id, title, gameTitle, hasLostDeck, mine } = activity;
  const { say } = words;
  const isWaiting = !isDone(activity) && current.waitingGames.some((game) => activityOf(game) === id);
  const due = dueLine(activity, current, words);
  const best = markLine(activity, words) || scoreLine(activity, words);
  return html`<li>
    <button part="activity" data-focus ?disabled=${hasLostDeck} @click=${() => session.open(id)}>
      <span class="about">
        <bdi>${titleOf(activity)}</bdi>
        <span class="hint">${hasLostDeck ? say('noDeck') : title && gameTitle}</span>
        ${due ? html`<span class="due ${isOverdue(activity, current) ? 'overdue' : ''}">${due}</span>` : nothing}
      </span>
      <span class="attainment">
        <span>
          ${isDone(activity) ? icon(TICK) : nothing}
          ${say(isWaiting ? 'toBeSent' : STATUS[mine?.status ?? 'not-started'])}
        </span>
        <b>${best}</b>
      </span>
    </button>
  </li>`;
}

/** What they have to do, the soonest due first, and then what they have done. */
export function activityList(session: RoomSession, current: MemberSession, words: Words): unknown {
  const { all = [] } = current.activities;
  const { say } = words;
  const dueOf = ({ dueAt }: OwnActivity): number => dueAt ?? Number.MAX_SAFE_INTEGER;
  const toDo = all
    .filter((each) => !isDone(each) && !each.hasLostDeck)
    .sort((one, other) => dueOf(one) - dueOf(other));
  const done = all.filter(isDone);
  const rows = (activities: readonly OwnActivity[], heading: string): unknown =>
    html`<ul aria-labelledby=${heading}>
      ${repeat(
        activities,
        ({ id }) => id,
        (each) => row(each, session, current, words),
      )}
    </ul>`;
  return html`<div class="sheet activities" part="sheet">
    <h3 id="to-do">${say('toDo')}</h3>
    ${toDo.length ? rows(toDo, 'to-do') : html`<p tabindex="-1" data-focus>${say('allDone')}</p>`}
    ${
      done.length
        ? html`<h3 id="done">${say('done')}</h3>
            ${rows(done, 'done')}`
        : nothing
    }
  </div>`;
}

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import { formatScore } from '../../../rules/boards.js';
import type { Board } from '../../../rules/game.js';
import type { Racer, Standings } from '../../../protocol/rooms.js';
import { podiumRows } from '../../ranking.js';
import type { MemberSession } from '../member-session.js';
import type { MemberRace } from '../member-race.js';
import type { RoomSession } from '../room-session.js';
import { titleOf } from './activities.js';
import { BOARD_PARTS, columnsOf } from './board.js';
import type { Words } from './words.js';

/** The figures are for the eye. A screen reader is told once how long there is. */
export function countdown({ secondsLeft, fault }: MemberRace, { say, number }: Words): unknown {
  const figure = secondsLeft ? number(secondsLeft) : say('go');
  return html`<div class="sheet" part="sheet">
    <h3 tabindex="-1" data-focus>${say('getReady')}</h3>
    ${keyed(figure, html`<p class="count" part="countdown" aria-hidden="true">${figure}</p>`)}
    <p>${say(fault === 'offline' ? fault : 'sameDeal')}</p>
  </div>`;
}

/** For a latecomer, and for someone who has left their game. */
export function invitation(entry: MemberRace, { say }: Words): unknown {
  return html`<div class="sheet" part="sheet">
    <pairs-icon name="trophy"></pairs-icon>
    <h3>${say('raceIsOn')}</h3>
    <p>${say('sameDeal')}</p>
    ${button(say(entry.round ? 'backToRace' : 'joinRace'), () => entry.enter(), LEADING)}
  </div>`;
}

/** Whether a race waits for them in another activity than the one on show. It interrupts no game. */
export const isRaceElsewhere = ({ current, activity, activityId }: RoomSession): boolean =>
  Boolean(current?.race.isOpen) && current?.race.activityId !== activityId && !activity?.game?.isBusy;

export function raceBanner({ race, activities }: MemberSession, { say }: Words): unknown {
  const activity = activities.withId(race.activityId);
  return html`<div class="notice banner" part="news">
    <p><b>${say('raceIsOn')}</b> <bdi>${activity && titleOf(activity)}</bdi></p>
    ${button(say(race.round ? 'backToRace' : 'joinRace'), () => race.enter(), { primary: true })}
  </div>`;
}

const outstandingNote = ({ outstanding }: Standings, { say }: Words): unknown =>
  outstanding ? html`<p class="hint outstanding">${say('outstanding', { count: outstanding })}</p>` : nothing;

function verdict({ me, total }: Standings, { say }: Words): string {
  if (me?.place) return say('yourPlace', { place: me.place, total });
  return say(me?.isHeld ? 'held' : 'noEntry');
}

function resultOf(racer: Racer, board: Board, { say, language }: Words): string {
  const { state, place, score, isHeld, isUnfinished } = racer;
  if (state !== 'finished') return state === 'away' ? say('away') : '';
  if (place && score !== null) return formatScore(board, score, language);
  if (isHeld) return say('racerHeld');
  return say(isUnfinished ? 'racerStopped' : 'racerDone');
}

/** The leaders and the member. None of it is announced: it is there to be read when it is wanted. */
export function lanes(standings: Standings, board: Board, words: Words): unknown {
  const { race, racers, me, finished, total } = standings;
  const { say, number } = words;
  const shown = me && !racers.some(({ id }) => id === me.id) ? [...racers, me] : racers;
  const lane = (racer: Racer): unknown => {
    const { id, name, avatar, place, state, share } = racer;
    return html`<li class="${state} ${id === me?.id ? 'own' : ''}">
      <span class="place">${place ? number(place) : nothing}</span>
      <emoji-face code=${avatar} aria-hidden="true"></emoji-face>
      <bdi>${id === me?.id ? say('you', { name }) : name}</bdi>
      <span class="hint">${resultOf(racer, board, words)}</span>
      <span class="unseen">${state === 'finished' ? nothing : number(share, { style: 'percent' })}</span>
      <pairs-progress aria-hidden="true" .value=${share}></pairs-progress>
    </li>`;
  };
  return html`<section class="race" part="race">
    <h3>${say(race?.phase === 'finished' ? 'raceResults' : 'race')}</h3>
    <p class="hint">${say('finishedCount', { finished, total })}</p>
    <ul>
      ${repeat(shown, ({ id }) => id, lane)}
    </ul>
    ${outstandingNote(standings, words)}
  </section>`;
}

/** In a dialog, because the game's own result may be in one. It interrupts no game. */
export function podium(
  { api, activity, showsRanks }: RoomSession,
  entry: MemberRace,
  words: Words,
  hasAvatars: boolean,
): unknown {
  const { standings } = entry;
  if (!standings || !entry.hasPodium || !showsRanks || !activity) return nothing;
  const { id, room, game } = activity;
  if (id !== entry.activityId || game?.isBusy) return nothing;
  const { say, language } = words;
  const rowsOf = (racers: readonly Racer[]): unknown[] =>
    podiumRows(room.board, racers, api.origin, language);
  const close = (event: Event): void => {
    event.stopPropagation();
    entry.closePodium();
  };
  return html`<pairs-dialog open exportparts="dialog" heading=${say('raceResults')} @pairs-close=${close}>
    <div class="verdict" role="status">
      <p>${verdict(standings, words)}</p>
      ${outstandingNote(standings, words)}
    </div>
    <pairs-leaderboard
      class="one-page"
      exportparts=${BOARD_PARTS}
      label=${say('raceResults')}
      .columns=${columnsOf(room.board, words, hasAvatars)}
      .rows=${rowsOf(standings.racers.slice(0, 3))}
      .mine=${rowsOf(standings.me ? [standings.me] : [])[0]}
      ><span slot="empty">${say('noPlaces')}</span></pairs-leaderboard
    >
  </pairs-dialog>`;
}

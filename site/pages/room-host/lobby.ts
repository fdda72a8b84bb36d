import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { rankingRow } from '../../../components/connect/ranking.js';
import { DEFAULT_FACE, faceCode } from '../../../components/rules/faces/face.js';
import type { LeaderboardRow } from '../../../components/protocol/arcade.js';
import type { Member, Room } from '../../../components/protocol/rooms.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { andMore, avatar, emptyNote, ranking } from './parts.js';
import { say } from './say.js';

const MOST_SHOWN = 200;

const sizeFor = (count: number): string => (count <= 10 ? 'large' : count <= 36 ? 'medium' : 'small');

/** The latest first, so that whoever has just joined sees their name. */
function crowd(members: readonly Member[]): unknown {
  const shown = members.slice(-MOST_SHOWN).reverse();
  const chip = (member: Member): unknown => html`<li>${avatar(member)}<bdi>${member.name}</bdi></li>`;
  return html`<div class="scrolls" role="group" aria-labelledby="crowd-heading" tabindex="0">
    <ul class="crowd ${sizeFor(members.length)}">
      ${repeat(shown, ({ id }) => id, chip)}
    </ul>
    ${andMore(members.length - shown.length)}
  </div>`;
}

/** Between races: who has joined, and the board. */
export function lobby(room: Room, members: readonly Member[], board: readonly LeaderboardRow[]): unknown {
  const rows = board.map((row) => rankingRow(room.board, row, '', LANGUAGE));
  return html`<div class="lobby ${rows.length ? '' : 'unplayed'}">
    <div class="panel">
      <h2 id="crowd-heading">${say('players', { count: members.length })}</h2>
      ${members.length ? crowd(members) : emptyNote(say('waiting'), faceCode(DEFAULT_FACE))}
    </div>
    <div class="panel">
      <h2>${say('board')}</h2>
      ${rows.length ? ranking(room, say('board'), rows) : emptyNote(say('noScores'))}
    </div>
  </div>`;
}

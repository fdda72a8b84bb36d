// What several parts of the screen draw.
import { arcade } from '#arcade';
import { html, nothing } from 'lit';
import { rankingColumns } from '../../../components/connect/ranking.js';
import type { ScoreRow } from '../../../components/index.js';
import type { Profile } from '../../../components/rules/profile.js';
import type { Room } from '../../../components/protocol/rooms.js';
import { say } from './say.js';

export const avatar = (member: Profile): unknown =>
  html`<img class="avatar" src=${arcade.avatarUrl(member.avatar)} alt="" loading="lazy" />`;

export const andMore = (count: number): unknown =>
  count > 0 ? html`<p class="more">${say('andMore', { count })}</p>` : nothing;

export const emptyNote = (text: string, face = 'v1-blue-sleepy-gasp'): unknown =>
  html`<div class="empty">
    <emoji-face code=${face} aria-hidden="true"></emoji-face>
    <p>${text}</p>
  </div>`;

export function ranking({ board }: Room, label: string, rows: readonly ScoreRow[]): unknown {
  const score = say(board.unit === 'points' ? 'points' : 'time');
  const columns = rankingColumns({ rank: say('rank'), avatar: say('avatar'), name: say('name'), score });
  return html`<div class="scrolls" role="group" aria-label=${label} tabindex="0">
    <pairs-leaderboard label=${label} .columns=${columns} .rows=${rows}></pairs-leaderboard>
  </div>`;
}

import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { rankingColumns } from '../../../../components/connect/ranking.js';
import '../../../../components/elements/pairs-leaderboard/define.js';
import type { ScoreRow } from '../../../../components/index.js';
import type { Board } from '../../../../components/rules/game.js';
import { say } from '../say.js';

/** Every poll brings new rows, and the table is drawn again only if they differ. */
export function rankingTable({ unit }: Board, label: string, rows: readonly ScoreRow[]): unknown {
  const score = say(unit === 'points' ? 'points' : 'time');
  const avatar = 'brand' in document.documentElement.dataset ? undefined : say('avatar');
  const columns = rankingColumns({ rank: say('rank'), avatar, name: say('name'), score });
  const table = (): unknown =>
    html`<pairs-leaderboard label=${label} .columns=${columns} .rows=${rows}></pairs-leaderboard>`;
  return html`<div class="scrolls" role="group" aria-label=${label} tabindex="0">
    ${guard([JSON.stringify(rows)], table)}
  </div>`;
}

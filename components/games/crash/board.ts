import { html } from 'lit';
import type { Leader } from '../../kit/index.js';
import type { CrashScene } from './game.js';
import { LEADERS_SHOWN } from './records.js';

/** The best players, best first, or the phrase for why there are none to show. */
export type CrashLeaders = readonly Leader[] | 'loading' | 'unavailable';

/** The screen has no room for the player's own row below the five. */
const topRows = (leaders: CrashLeaders): readonly Leader[] =>
  typeof leaders === 'string' ? [] : leaders.slice(0, LEADERS_SHOWN);

/** The board in words, which for a board with no rows is why it has none. */
export function describeLeaders(leaders: CrashLeaders, { say }: CrashScene): string {
  const rows = topRows(leaders).map(({ rank, name, score }) => say('leader', { rank, name, score }));
  return rows.join(' ') || say(typeof leaders === 'string' ? leaders : 'noLeaders');
}

export function boardSheet(leaders: CrashLeaders, scene: CrashScene): unknown {
  const { say, number } = scene;
  const rows = topRows(leaders).map(
    ({ rank, name, score }) =>
      html`<tr>
        <td>${number(rank)}</td>
        <th scope="row"><bdi>${name}</bdi></th>
        <td>${number(score)}</td>
      </tr>`,
  );
  const table = html`<table aria-labelledby="top-five">
    <thead>
      <tr>
        ${(['rank', 'name', 'highScore'] as const).map((column) => html`<th scope="col">${say(column)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
  return html`<h2 id="top-five">${say('topFive')}</h2>
    ${rows.length ? table : html`<p>${describeLeaders(leaders, scene)}</p>`}`;
}

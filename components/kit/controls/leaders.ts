import { html } from 'lit';
import { formatScore } from '../../rules/boards.js';
import type { Leader } from '../../rules/boards.js';
import type { BasicScene } from '../game.js';

/** Names and scores under a heading. With no `leaders`, it says that they are loading. */
export function leaderTable(
  { rules, say, wording, language }: BasicScene,
  heading: string,
  board: string,
  leaders?: readonly Leader[],
): unknown {
  const unit = rules.boards.find(({ id }) => id === board)?.unit ?? 'points';
  const columns = [
    { key: 'rank', label: say('rank') },
    { key: 'name', label: say('name'), rowHeader: true },
    { key: 'score', label: say(unit === 'points' ? 'pointsColumn' : 'time') },
  ];
  return html`<h3>${heading}</h3>
    <score-table
      compact
      part="scores"
      label=${heading}
      row-key="place"
      ?loading=${!leaders}
      .marked=${leaders?.findIndex(({ isOwn }) => isOwn).toString()}
      .columns=${columns}
      .rows=${leaders?.map(({ rank, name, score }, place) => ({ place, rank, name, score: formatScore({ unit }, score, language) }))}
      .wording=${wording}
    ></score-table>`;
}

import { html } from 'lit';
import { faceArt } from '../../elements/emoji-face/face-art.js';
import { formatTime } from '../../rules/boards.js';
import type { Face } from '../../rules/faces/face.js';
import { headShapes } from '../../rules/faces/head.js';
import {
  type Ending,
  type LevelResult,
  levelResults,
  type PairsState,
  totalResult,
} from '../../rules/pairs/rules.js';
import type { ScoreColumn, ScoreRow } from '../../elements/score-table/model.js';
import type { BoardPhrase, BoardSay } from './phrases.js';

export const ENDINGS: Readonly<Record<Ending, { readonly phrase: BoardPhrase; readonly face: Face }>> = {
  won: { phrase: 'won', face: { colour: 'yellow', eyes: 'starry', mouth: 'grin' } },
  misses: { phrase: 'misses', face: { colour: 'red', eyes: 'dizzy', mouth: 'frown' } },
  time: { phrase: 'timeUp', face: { colour: 'purple', eyes: 'sleepy', mouth: 'gasp' } },
  quit: { phrase: 'quit', face: { colour: 'teal', eyes: 'winking', mouth: 'smile' } },
};

/** Each level's time in whole seconds. What is left over goes to the next level, so that they add up to the total. */
function inWholeSeconds(levels: readonly LevelResult[]): LevelResult[] {
  let leftOver = 0;
  return levels.map((level) => {
    const exact = level.milliseconds + leftOver;
    leftOver = exact % 1000;
    return { ...level, milliseconds: exact - leftOver };
  });
}

/** How the game ended, and its figures by level and in total. */
export function results(game: PairsState, ending: Ending, say: BoardSay): unknown {
  const total = totalResult(game);
  const keys = ['level', 'points', 'attempts', 'time'] as const;
  const columns = keys.map((key): ScoreColumn => ({ key, label: say(key), rowHeader: key === 'level' }));
  const row = (level: string | number, { points, attempts, milliseconds }: LevelResult): ScoreRow => ({
    level,
    points,
    attempts,
    time: formatTime(milliseconds),
  });
  // The verdict has been announced, so what takes the focus has a name that does not repeat it.
  return html`<div
      class="verdict ${ending}"
      role="group"
      aria-label=${say('results')}
      tabindex="-1"
      data-focus
    >
      ${faceArt(headShapes(ENDINGS[ending].face))}
      <div>
        <h2>${say(ENDINGS[ending].phrase)}</h2>
        <p>${say('finalScore', { points: total.points })}</p>
      </div>
    </div>
    <score-table
      compact
      part="results"
      label=${say('results')}
      .columns=${columns}
      .rows=${inWholeSeconds(levelResults(game)).map((result, index) => row(index + 1, result))}
      .footer=${[row(say('total'), total)]}
    ></score-table>`;
}

import { html } from 'lit';
import { headArt, type Result } from '../../kit/index.js';
import { type Face, formatTime } from '../../rules/index.js';
import {
  type Ending,
  type LevelResult,
  levelResults,
  type PairsState,
  totalResult,
} from '../../rules/pairs/rules.js';
import type { PairsScene } from './game.js';

const ENDINGS = {
  won: { phrase: 'won', face: { colour: 'yellow', eyes: 'starry', mouth: 'grin' } },
  misses: { phrase: 'misses', face: { colour: 'red', eyes: 'dizzy', mouth: 'frown' } },
  time: { phrase: 'timeUp', face: { colour: 'purple', eyes: 'sleepy', mouth: 'gasp' } },
  quit: { phrase: 'quit', face: { colour: 'teal', eyes: 'winking', mouth: 'smile' } },
} as const satisfies Record<Ending, { phrase: string; face: Face }>;

/** Whoever watches a replay is not the one who won. */
export const describeEnding = (ending: Ending, { say, isReplay }: PairsScene): string =>
  say(isReplay && ending === 'won' ? 'wonInReplay' : ENDINGS[ending].phrase);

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
export function results(state: PairsState, scene: PairsScene): Partial<Result> {
  const { say, language } = scene;
  const { ending = 'quit' } = state;
  const keys = ['level', 'points', 'attempts', 'time'] as const;
  const row = (level: string | number, result: LevelResult): object => ({
    ...result,
    level,
    time: formatTime(result.milliseconds, false, language),
  });
  return {
    art: html`<span class="ending ${ending}">${headArt(ENDINGS[ending].face)}</span>`,
    heading: describeEnding(ending, scene),
    details: html`<score-table
      compact
      part="results"
      label=${say('results')}
      .columns=${keys.map((key) => ({ key, label: say(key), rowHeader: key === 'level' }))}
      .rows=${inWholeSeconds(levelResults(state)).map((result, index) => row(index + 1, result))}
      .footer=${[row(say('total'), totalResult(state))]}
    ></score-table>`,
  };
}

import { finalScore, type Note, type Reaction, run, type Sentence } from '../../kit/index.js';
import { isCleared } from '../../rules/index.js';
import type { MatchUpState } from '../../rules/match-up/rules.js';
import type { MatchUpScene } from './game.js';
import { progress } from './table.js';

const CHIP: Partial<Note> = { wave: 'square', volume: 0.05 };
/** Each pair chimes a step higher up a major scale, which is long enough for the hard game's twelve. */
const SCALE = [67, 69, 71, 72, 74, 76, 78, 79, 81, 83, 84, 86];
const FLIP = run([72, 79], 0.03, CHIP);
const MISS = run([52, 47], 0.09, CHIP);
const CLEARED = [
  ...run([72, 76, 79, 84, 81, 84, 86, 88, 91, 96], 0.09, CHIP),
  ...run([48, 53, 55, 60], 0.27),
];

/** What to say of the latest card: the result first, and then its `face`, unless it matched. */
export function commentary(state: MatchUpState, scene: MatchUpScene, face: Sentence): Reaction {
  const { table, foundAt } = state;
  const { say } = scene;
  if (isCleared(table)) return { announce: [say('cleared'), finalScore(scene, state)], sound: CLEARED };
  if (table.open.length) return { announce: face, sound: FLIP };
  if (table.missed.length) return { announce: [say('miss'), face], sound: MISS };
  const root = SCALE[foundAt.length - 1] ?? 0;
  return {
    announce: say(table.setSize > 2 ? 'matchSet' : 'match', progress(state)),
    sound: run([root, root + 7, root + 12], 0.06, CHIP),
  };
}

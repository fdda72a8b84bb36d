import type { Note } from '../../kit/sound.js';
import { formatTime } from '../../rules/boards.js';
import { type MatchUpState, timerAt } from '../../rules/match-up/rules.js';
import { isCleared } from '../../rules/matching.js';
import { progress } from './counters.js';
import { chime, CLEARED, FLIP, MISS } from './sounds.js';
import type { MatchUpSay } from './phrases.js';

/** What the latest card sounds like, and what a screen reader says of it: the result first, then a `face` that is news. */
export function commentary(
  game: MatchUpState,
  face: string,
  say: MatchUpSay,
): { sentence: string; notes: readonly Note[] } {
  const { table } = game;
  if (isCleared(table)) {
    const time = formatTime(timerAt(game, table.turnedAt), true);
    return { sentence: `${say('cleared')} ${say('finalTime', { time })}`, notes: CLEARED };
  }
  if (table.open.length) return { sentence: face, notes: FLIP };
  if (table.missed.length) return { sentence: `${say('miss')} ${face}`, notes: MISS };
  return { sentence: say('match', progress(game)), notes: chime(game.foundAt.length) };
}

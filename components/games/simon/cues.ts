// What is on show at one moment of a game.
import { litStep, nextFlashChange, type SimonState, turnStartsAt } from '../../rules/simon/rules.js';

/** What the centre tells the player. Each is also a phrase. */
export type Cue = 'ready' | 'right' | 'levelUp' | 'watch' | 'turn' | 'mistake' | 'over';

export type PadLook = 'resting' | 'lit' | 'pressed' | 'pressed lit' | 'wrong' | 'expected';

export function cueAt({ sequence, points, isLevelUp, mistake, isOver }: SimonState, time: number): Cue {
  if (mistake) return isOver ? 'over' : 'mistake';
  if (time >= turnStartsAt(sequence)) return 'turn';
  if (time >= sequence.showAt) return 'watch';
  if (isLevelUp) return 'levelUp';
  return points ? 'right' : 'ready';
}

/** The pad that the playback has lit, if any. */
export function shownPad({ sequence }: SimonState, time: number): number | undefined {
  return sequence.steps[litStep(sequence, time) ?? -1];
}

export function expectedPad({ sequence }: SimonState): number {
  return sequence.steps[sequence.repeated] as number;
}

export function padLook(game: SimonState, time: number, pad: number): PadLook {
  const { mistake, echo } = game;
  if (mistake?.pad === pad) return 'wrong';
  if (mistake && expectedPad(game) === pad) return 'expected';
  if (echo?.pad === pad && time < echo.until) return echo.isLit ? 'pressed lit' : 'pressed';
  return shownPad(game, time) === pad ? 'lit' : 'resting';
}

export function nextCueChange({ sequence, echo }: SimonState, time: number): number | undefined {
  // An echo always fades before the next playback begins.
  return echo && time < echo.until ? echo.until : nextFlashChange(sequence, time);
}

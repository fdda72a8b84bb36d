import type { Counter } from '../../kit/index.js';
import { formatTime } from '../../rules/index.js';
import { type PairsState, totalResult } from '../../rules/pairs/rules.js';
import type { PairsScene } from './game.js';

export const COUNTERS = [
  'level',
  'set-size',
  'points',
  'total',
  'attempts',
  'misses',
  'time',
  'best',
] as const;

export const FEW_MISSES = 3;
export const FEW_SECONDS = 10;

/** Whole seconds left in the level, if it has a limit. */
export function secondsLeft({ level, startedAt }: PairsState, time: number): number | undefined {
  return level.seconds && level.seconds - Math.floor((time - startedAt) / 1000);
}

export function missesLeft({ level, table }: PairsState): number | undefined {
  return level.misses && level.misses - table.misses;
}

export const isNewBest = ({ points }: PairsState, previousBest: number): boolean =>
  previousBest > 0 && points > previousBest;

export function counters(
  state: PairsState,
  { time, say, language }: PairsScene,
  previousBest: number,
  shown: readonly (typeof COUNTERS)[number][],
): Counter[] {
  const seconds = secondsLeft(state, time);
  const misses = missesLeft(state);
  const shownTime = formatTime(
    seconds === undefined ? time - state.startedAt : seconds * 1000,
    false,
    language,
  );
  const all: Record<(typeof COUNTERS)[number], Counter> = {
    level: [say('level'), state.finished.length + 1],
    'set-size': [say('setSize'), state.level.setSize],
    points: [say('levelPoints'), state.points],
    total: [say('total'), totalResult(state).points],
    attempts: [say('attempts'), state.table.attempts],
    misses: [
      say('missesLeft'),
      misses ?? say('noLimit'),
      misses === undefined ? 'words' : misses <= FEW_MISSES && 'low',
    ],
    time: [say('time'), shownTime, (seconds ?? Infinity) <= FEW_SECONDS && 'low'],
    best: isNewBest(state, previousBest)
      ? [say('best'), say('newBest'), 'words']
      : [say('best'), previousBest || '–'],
  };
  return shown.map((name) => all[name]);
}

import { crashRules } from '../../components/rules/crash/rules.js';
import { bigSide, TURN_MS } from '../../components/rules/crash/track.js';
import { replay } from '../../components/rules/game.js';

/** Some jumps, and then the collision that follows them. */
export function untilCrash(seed, jumps) {
  const state = replay(crashRules, { seed, options: {}, moves: jumps });
  return [...jumps, { t: crashRules.deadline(state), type: 'timeout' }];
}

/** A game of Crash! that earns so many points. */
export function crashMoves(seed, points) {
  const jump = (turn) => ({ t: turn * TURN_MS + 720, type: 'jump', value: bigSide(seed, turn) });
  return untilCrash(
    seed,
    Array.from({ length: points }, (_, turn) => jump(turn)),
  );
}

import type { Recording } from '../../components/rules/game.js';
import type { Limits } from '../limits.js';
import { evidenceOf } from './evidence.js';
import { oddsOfPeeking } from './luck.js';
import { isTooFast } from './pace.js';

/** Why no person could have played a game, if that is so. The recording must already have been verified. */
export function judge(recording: Recording, limits: Limits): 'luck' | 'pace' | undefined {
  const evidence = evidenceOf(recording);
  if (!evidence) return undefined;
  if (evidence.parts.some((part) => isTooFast(part, limits.fastestBeatMs))) return 'pace';
  return oddsOfPeeking(evidence.tables, evidence.tablesInGame) > limits.longestOdds ? 'luck' : undefined;
}

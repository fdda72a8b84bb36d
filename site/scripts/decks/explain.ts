import { ArcadeError } from '../arcade/arcade.js';
import { Unusable } from './remark.js';
import { say, sayRemark } from './say.js';

/** Why something failed, for whoever is making or opening a deck. */
export function explain(error: unknown): string {
  if (error instanceof Unusable) return sayRemark(error.remark);
  if (error instanceof ArcadeError) return error.message;
  console.error(error);
  return say('failed');
}

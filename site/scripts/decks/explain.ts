import { Unusable } from './remark.js';
import { say, sayRemark } from './say.js';

/** Why a list or a file could not be read. Any other failure is most likely of the network, as a reader's script loads. */
export function explain(error: unknown): string {
  if (error instanceof Unusable) return sayRemark(error.remark);
  console.error(error);
  return say('failed');
}

import { Unusable } from './remark.js';
import { sayFailure } from './say-shared.js';
import { sayRemark } from './say.js';

/** Why something failed, for whoever is making a deck. */
export const explain = (error: unknown): string =>
  error instanceof Unusable ? sayRemark(error.remark) : sayFailure(error);

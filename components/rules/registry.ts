import { Catalogue } from './catalogue.js';
import { chameleonVersions } from './chameleon/rules.js';
import { crashVersions } from './crash/rules.js';
import type { Rules } from './game.js';
import { matchUpVersions } from './match-up/rules.js';
import { pairsVersions } from './pairs/rules.js';
import { recallVersions } from './recall/rules.js';
import { simonVersions } from './simon/rules.js';

/** Every version of every game's rules, oldest first. A released version stays: stored games replay with it. */
export const ALL_RULES: readonly Rules[] = [
  ...pairsVersions,
  ...matchUpVersions,
  ...simonVersions,
  ...chameleonVersions,
  ...crashVersions,
  ...recallVersions,
];

export const BUILT_IN = new Catalogue(ALL_RULES);

export const findRules = (game: string, version: number): Rules | undefined =>
  BUILT_IN.findRules(game, version);

import { chameleonVersions } from './chameleon/rules.js';
import { crashVersions } from './crash/rules.js';
import type { Board, Rules } from './game.js';
import { matchUpVersions } from './match-up/rules.js';
import { pairsVersions } from './pairs/rules.js';
import { simonVersions } from './simon/rules.js';

/** Every version of every game's rules, oldest first. A released version stays: stored games replay with it. */
const ALL_RULES: readonly Rules[] = [
  ...pairsVersions,
  ...matchUpVersions,
  ...simonVersions,
  ...chameleonVersions,
  ...crashVersions,
];

/** The newest rules of each game. */
export const GAMES: readonly Rules[] = [...new Map(ALL_RULES.map((rules) => [rules.game, rules])).values()];

export function findRules(game: string, version: number): Rules | undefined {
  return ALL_RULES.find((rules) => rules.game === game && rules.version === version);
}

export function findBoard(id: string): { readonly rules: Rules; readonly board: Board } | undefined {
  for (const rules of GAMES) {
    const board = rules.boards.find((candidate) => candidate.id === id);
    if (board) return { rules, board };
  }
  return undefined;
}

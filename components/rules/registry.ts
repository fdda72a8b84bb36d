import { chameleonRules } from './chameleon/rules.js';
import { crashRules } from './crash/rules.js';
import type { Board, Rules } from './game.js';
import { matchUpRules } from './match-up/rules.js';
import { pairsRules } from './pairs/rules.js';
import { simonRules } from './simon/rules.js';

/** Every version of every game's rules, oldest first. A released version stays: stored games replay with it. */
const ALL_RULES: readonly Rules[] = [pairsRules, matchUpRules, simonRules, chameleonRules, crashRules];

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

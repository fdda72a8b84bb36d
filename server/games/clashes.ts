import { boardIds } from '../../components/rules/catalogue.js';
import type { Rules } from '../../components/rules/game.js';

/** Games and boards share one set of names, since the leaderboard's address takes either. */
function sharedName(one: Rules, other: Rules): string | undefined {
  const taken = [other.game, ...boardIds(other)];
  return [one.game, ...boardIds(one)].find((name) => taken.includes(name));
}

function refuseSameName(rules: Rules, other: Rules, source: string): void {
  const name = sharedName(rules, other);
  if (name) throw new Error(`the name "${name}" is taken by the game "${other.game}" of ${source}`);
}

function refuseAtOdds(rules: Rules, sibling: Rules): void {
  if (rules.version === sibling.version)
    throw new Error(`it has version ${rules.version} of "${rules.game}" twice`);
  for (const { id, unit } of rules.boards) {
    if (sibling.boards.some((board) => board.id === id && board.unit !== unit))
      throw new Error(`the board "${id}" changes its unit between versions, so it needs a new id`);
  }
}

/** Throws unless one module's rules agree with each other, and use no name that an earlier source has. */
export function refuseClashes(
  added: readonly Rules[],
  bySource: ReadonlyMap<string, readonly Rules[]>,
): void {
  for (const [index, rules] of added.entries()) {
    for (const [source, known] of bySource) for (const other of known) refuseSameName(rules, other, source);
    for (const other of added.slice(0, index)) {
      if (other.game === rules.game) refuseAtOdds(rules, other);
      else refuseSameName(rules, other, 'the same module');
    }
  }
}

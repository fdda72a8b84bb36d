import type { GameElement } from '../../../components/kit/index.js';
import type { Preset } from '../../../components/kit/game.js';
import type { Deck } from '../../../components/rules/deck.js';
import type { Rules } from '../../../components/rules/game.js';
import { fitOptions, wantedFrom } from '../../../components/rules/options.js';
import { pickVersion } from '../../../components/rules/recording.js';

/** The value that was picked for each of a game's choices, by name, as a link's query has them. */
export type Picked = Readonly<Record<string, string>>;

export const newestRules = ({ game }: typeof GameElement): Rules => pickVersion(game.versions);

/** Undefined if nothing was picked, which leaves the options to the game and its player. */
export function presetFor(rules: Rules, picked: Picked = {}, deck?: Deck): Preset | undefined {
  const wanted = wantedFrom(rules, new Map(Object.entries(picked)));
  if (!Object.keys(wanted).length) return undefined;
  // The game itself says why options do not suit its deck, in the player's language.
  return { rules: rules.version, options: fitOptions(rules, wanted, deck).options ?? wanted };
}

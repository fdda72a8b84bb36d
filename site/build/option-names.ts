import type { OptionChoice } from '../../components/rules/game.js';

/** A game's choices with other labels. `label` is given each one's key in the book `option-names`, and its English. */
export const relabel = (
  game: string,
  choices: readonly OptionChoice[] | undefined,
  label: (key: string, english: string) => string,
): OptionChoice[] | undefined =>
  choices?.map(({ name, values, ...choice }) => ({
    name,
    label: label(`${game}-${name}`, choice.label),
    values: values.map((each) => ({ ...each, label: label(`${game}-${name}-${each.value}`, each.label) })),
  }));

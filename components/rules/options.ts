// How a room, the deck maker and a link come to a game's options, whichever game it is.
import type { Deck } from './deck.js';
import { isRecord, type OptionChoice, type Rules, type Wanted } from './game.js';

export type Fitted<Options> =
  | { readonly options: Options; readonly problem?: undefined }
  | { readonly options?: undefined; readonly problem: string };

/** The options for what is wanted, and for the deck if there is one, or a sentence on why there are none. */
export function fitOptions<Options>(
  rules: Rules<unknown, Options>,
  wanted: unknown,
  deck?: Deck,
): Fitted<Options> {
  if (deck && !rules.takesDeck) return { problem: `${rules.title} is not played with a deck.` };
  let fitted = wanted;
  if (rules.fitOptions && isRecord(wanted)) {
    fitted = rules.fitOptions(wanted, deck);
    if (typeof fitted === 'string') return { problem: fitted };
  }
  const options = fitted === undefined ? undefined : rules.readOptions(fitted);
  return options === undefined
    ? { problem: `Those are not the options of a game of ${rules.title}.` }
    : { options };
}

export const hasScore = (rules: Rules, options: unknown): boolean => rules.hasScore?.(options) ?? true;

/** What was picked for each choice, by its name: a form's data, a link's query or a `Map`. */
export interface Chosen {
  get(name: string): unknown;
}

const wantedBy = (name: string, { value, wanted }: OptionChoice['values'][number]): Wanted =>
  wanted ?? { [name]: value };

/** A value that is not on offer asks for nothing. */
export function wantedFrom({ choices = [] }: Pick<Rules, 'choices'>, chosen: Chosen): Wanted {
  const picks = choices.flatMap(({ name, values }) =>
    values.filter(({ value }) => String(value) === chosen.get(name)).map((each) => wantedBy(name, each)),
  );
  return Object.assign({}, ...picks) as Wanted;
}

/** A game's choices, without the values that do not suit a deck, and without those that then leave nothing to choose. */
export function offeredChoices(rules: Rules, deck?: Deck): OptionChoice[] {
  return (rules.choices ?? [])
    .map(({ name, label, values }) => ({
      name,
      label,
      values: values.filter((each) => !fitOptions(rules, wantedBy(name, each), deck).problem),
    }))
    .filter(({ values }) => values.length > 1);
}

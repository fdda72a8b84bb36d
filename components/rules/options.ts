// How a room, the deck maker and a link come to a game's options, whichever game it is.
import type { Deck } from './deck.js';
import { isRecord, type Rules, type Wanted } from './game.js';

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

export const entriesDealt = (rules: Rules, options: unknown, deck: Deck): number =>
  Math.min(rules.dealt?.(options, deck) ?? Infinity, deck.length);

/** What was picked for each choice, by its name: a form's data, a link's query or a `Map`. */
export interface Chosen {
  get(name: string): unknown;
}

/** Only the values that a game offers, by the name of each choice. */
export function pickedIn({ choices = [] }: Pick<Rules, 'choices'>, chosen: Chosen): Record<string, string> {
  const picks = choices.flatMap(({ name, values }) =>
    values
      .map(({ value }) => [name, String(value)] as const)
      .filter(([, value]) => value && value === chosen.get(name)),
  );
  return Object.fromEntries(picks);
}

/** A value that is not on offer asks for nothing, and neither does an empty one. */
export function wantedFrom({ choices = [] }: Pick<Rules, 'choices'>, chosen: Chosen): Wanted {
  const picked = pickedIn({ choices }, chosen);
  const asked = choices.flatMap(({ name, values }) =>
    values
      .filter(({ value }) => String(value) === picked[name])
      .map(({ value, wanted }) => wanted ?? { [name]: value }),
  );
  return Object.assign({}, ...asked) as Wanted;
}

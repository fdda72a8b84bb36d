import type { Deck } from '../../../components/rules/deck.js';
import { pairsWithDeck } from '../../../components/rules/pairs/deck.js';
import { type Level, LEVELS } from '../../../components/rules/pairs/levels.js';
import { storedDeck } from '../../scripts/decks/stored-decks.js';
import { find } from '../../scripts/page/dom.js';
import { FieldError } from '../../scripts/rooms/forms.js';
import { say } from '../../scripts/rooms/say.js';

const field = (name: string): HTMLInputElement => find(`#new-room [name=${name}]`);

async function usualLevels(deck?: string | Deck): Promise<readonly Level[]> {
  if (!deck) return LEVELS;
  const options = pairsWithDeck.options(typeof deck === 'string' ? (await storedDeck(deck)).deck : deck);
  if (typeof options === 'string') throw new Error(options);
  return options.levels ?? LEVELS;
}

/** The options that the form gives one of the arcade's own games. The server has the defaults. */
export async function chosenOptions(game: string, deck?: string | Deck): Promise<unknown> {
  const levels = Number(field('levels').value);
  if (game === 'pairs' && levels) return { levels: (await usualLevels(deck)).slice(0, levels) };
  if (game === 'match-up') return { difficulty: field('difficulty').value };
  if (game === 'simon') return { level: Number(field('level').value) };
  return undefined;
}

/** Only its own rules know what options somebody else's game has. */
export function typedOptions(): unknown {
  try {
    return JSON.parse(field('options').value.trim() || '{}');
  } catch {
    throw new FieldError(say('badOptions'), field('options'));
  }
}

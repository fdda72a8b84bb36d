import { type Deck, type DeckEntry, type DeckProblem, facesOf } from '../../rules/deck.js';
import { isRecord } from '../../rules/game.js';

/** What is wrong with a deck, for whoever wrote the page. */
export function explain({ code, entry = 1, face = 1, limit }: DeckProblem, raw: unknown): string {
  if (code === 'not-a-list') return 'The deck must be a list of faces.';
  const deck = raw as Deck;
  const given = deck[entry - 1] as DeckEntry;
  const isLone = !Array.isArray(given) && !(isRecord(given) && 'faces' in given);
  const theFace = isLone ? `Face ${entry} of the deck` : `Face ${face} of the deck’s entry ${entry}`;
  switch (code) {
    case 'too-few-entries':
      return `The deck needs at least ${limit} faces, but has ${deck.length}.`;
    case 'too-few-faces':
    case 'too-many-faces':
      return `Entry ${entry} of the deck must list two to four faces.`;
    case 'empty-face':
      return `${theFace} needs an image or some text, or audio.`;
    case 'no-description':
      return `${theFace} needs a description.`;
    case 'bad-lang':
      return `${theFace} has a lang that is no language tag, such as "ja" or "pt-BR".`;
    case 'bad-note':
      return `The note of the deck’s entry ${entry} must be text.`;
    case 'repeated-face':
      return `Face ${entry} of the deck repeats "${facesOf(given)[0]?.description}": list each face once.`;
    default:
      return `The deck is past a limit of ${limit}.`;
  }
}

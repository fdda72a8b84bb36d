import { type Deck, type DeckProblem, facesOf, readDeck } from '../../../components/rules/deck.js';
import { Refusal } from '../../refusal.js';
import { mediumIdOf } from './media.js';

const PROBLEMS: Record<DeckProblem['code'], (limit?: number) => string> = {
  'not-a-list': () => 'must be a list of entries',
  'too-few-entries': (limit) => `needs at least ${limit} entries`,
  'too-many-entries': (limit) => `can have at most ${limit} entries`,
  'too-few-faces': (limit) => `needs at least ${limit} faces`,
  'too-many-faces': (limit) => `can have at most ${limit} faces`,
  'empty-face': () => 'needs text, an image or audio',
  'no-description': () => 'needs a description',
  'bad-lang': () => 'has a lang that is not a language tag',
  'bad-note': () => 'has a note that is not text',
  'text-too-long': (limit) => `has text of over ${limit} characters`,
  'description-too-long': (limit) => `has a description of over ${limit} characters`,
  'note-too-long': (limit) => `has a note of over ${limit} characters`,
  'repeated-face': () => 'repeats an earlier one',
};

export function checkDeck(raw: unknown): Deck {
  const { deck, problem } = readDeck(raw);
  if (deck) return deck;
  const { code, entry, face, limit } = problem;
  const where = face ? `Face ${face} of entry ${entry}` : entry ? `Entry ${entry}` : 'The deck';
  throw new Refusal('invalid-deck', `${where} ${PROBLEMS[code](limit)}.`);
}

export interface NamedMedium {
  readonly id: string;
  readonly kind: 'image' | 'audio';
  /** From 1. */
  readonly entry: number;
}

/** The stored media that a deck names. Any other address must be on the web. */
export function namedMedia(deck: Deck): NamedMedium[] {
  const named: NamedMedium[] = [];
  for (const [index, entry] of deck.entries()) {
    for (const face of facesOf(entry)) {
      for (const kind of ['image', 'audio'] as const) {
        const address = face[kind];
        if (!address || (address.startsWith('https://') && URL.canParse(address))) continue;
        const id = mediumIdOf(address);
        if (!id) {
          throw new Refusal(
            'invalid-deck',
            `The ${kind} of entry ${index + 1} must be one that was sent to /api/media, or an https: address.`,
          );
        }
        named.push({ id, kind, entry: index + 1 });
      }
    }
  }
  return named;
}

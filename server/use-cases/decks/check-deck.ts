import { type Deck, type DeckProblem, facesOf, readDeck } from '../../../components/rules/deck.js';
import { Refusal } from '../../refusal.js';
import { mediumIdOf } from './media.js';

const CAUSES: Record<DeckProblem['code'], string> = {
  'not-a-list': 'list',
  'too-few-entries': 'few',
  'too-many-entries': 'many',
  'too-few-faces': 'faces',
  'too-many-faces': 'faces',
  'empty-face': 'empty',
  'no-description': 'description',
  'bad-lang': 'lang',
  'bad-note': 'note',
  'text-too-long': 'long',
  'description-too-long': 'long',
  'note-too-long': 'long',
  'repeated-face': 'repeat',
};

export function checkDeck(raw: unknown): Deck {
  const { deck, problem } = readDeck(raw);
  if (deck) return deck;
  const { code, entry = 1, face = 1, limit = 0 } = problem;
  throw new Refusal('invalid-deck', { cause: CAUSES[code], values: { entry, face, limit } });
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
        if (!id) throw new Refusal('invalid-deck', { cause: kind, values: { entry: index + 1 } });
        named.push({ id, kind, entry: index + 1 });
      }
    }
  }
  return named;
}

import { type CardFace, describeFace, headArt } from '../../kit/index.js';
import { isRecord } from '../../rules/index.js';
import { EXPRESSIONS } from '../../rules/pairs/deal.js';
import { type Level, readLevels } from '../../rules/pairs/levels.js';
import type { PairsOptions, PairsState } from '../../rules/pairs/rules.js';
import type { PairsScene } from './game.js';

/** One face of a designer's own deck: a picture or some text, and the words for it. */
export interface DeckFace {
  readonly image?: string;
  readonly text?: string;
  /** Needed for a picture. Text describes itself. */
  readonly description?: string;
}

export type Deck = readonly (string | DeckFace)[];

/** A number of cards in pairs, a level in full, or a list of those. */
export type Levels = number | Partial<Level> | readonly (number | Partial<Level>)[];

const LEAST_FACES = 2;
/** With no levels given, a deck larger than this is drawn from rather than laid out whole. */
const MOST_DEFAULT_PAIRS = 12;

export function deckFace(entry: string | DeckFace): DeckFace {
  return typeof entry === 'string'
    ? { text: entry, description: entry }
    : { description: entry.text, ...entry };
}

export function faceOf(
  { faces }: PairsState,
  face: number,
  { say }: PairsScene,
  deck?: Deck | null,
): CardFace {
  const drawn = faces[face];
  // A recording made with a deck can be handed to a board that lacks it.
  return drawn
    ? { art: headArt(drawn), description: describeFace(drawn, say) }
    : deckFace(deck?.[face] ?? String(face + 1));
}

function deckProblem(deck: unknown): string | undefined {
  if (!Array.isArray(deck)) return 'The deck must be a list of faces.';
  if (deck.length < LEAST_FACES)
    return `The deck needs at least ${LEAST_FACES} faces, but has ${deck.length}.`;
  const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
  const descriptions = new Set<unknown>();
  for (const [index, entry] of (deck as unknown[]).entries()) {
    const { image, text, description } =
      isRecord(entry) || isText(entry) ? deckFace(entry as DeckFace) : ({} as DeckFace);
    const face = `Face ${index + 1} of the deck`;
    if (!isText(image) && !isText(text)) return `${face} needs an image or some text.`;
    if (!isText(description)) return `${face} needs a description.`;
    if (descriptions.has(description)) return `${face} repeats "${description}": list each face once.`;
    descriptions.add(description);
  }
  return undefined;
}

/** The rules' options for a designer's deck and levels, or what is wrong with them. */
export function customOptions(deck?: Deck | null, levels?: Levels | null): PairsOptions | string {
  const hasDeck = deck !== undefined && deck !== null;
  const problem = hasDeck && deckProblem(deck);
  if (problem) return problem;
  const wanted = levels ?? (hasDeck ? 2 * Math.min(deck.length, MOST_DEFAULT_PAIRS) : undefined);
  if (wanted === undefined) return {};
  const read = readLevels(wanted, deck?.length ?? EXPRESSIONS);
  return typeof read === 'string' ? read : { levels: read, ...(hasDeck && { deckSize: deck.length }) };
}

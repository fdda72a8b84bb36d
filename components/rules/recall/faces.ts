// A deck as Recall sees it: what can be typed or heard, and which faces say the same.
import { type Deck, type DeckFace, facesOf } from '../deck.js';
import { MOST_TEXT } from '../game.js';
import { alternativesOf, fold } from './spelling.js';

/** Where a face is in a deck. */
export interface Place {
  readonly entry: number;
  readonly face: number;
}

interface DeckIndex {
  readonly faces: readonly (readonly DeckFace[])[];
  /** By entry and face, with the whole face's first. Two faces that share a key may say the same. */
  readonly keys: readonly (readonly (readonly string[])[])[];
  readonly placesByKey: ReadonlyMap<string, readonly Place[]>;
  /** By face: one place for each different thing that the deck has in that column. */
  readonly columns: readonly (readonly Place[])[];
}

const EMOJI_ALONE = /^[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{M}\p{Cf}\s]+$/u;

export const canType = ({ text }: DeckFace): boolean =>
  Boolean(text && text.length <= MOST_TEXT && !EMOJI_ALONE.test(text));

/** Text is spoken only in a language that the deck names. */
export const canHear = ({ audio, text, lang }: DeckFace): boolean =>
  Boolean(audio || (text && lang && !EMOJI_ALONE.test(text)));

/** A lone picture or sound with a caption is a question and its answer. */
function splitCaption(faces: readonly DeckFace[]): readonly DeckFace[] {
  const [{ text, ...medium } = {}, second] = faces;
  const hasCaption = !second && text && (medium.image || medium.audio);
  return hasCaption ? [medium, { text, description: text, lang: medium.lang }] : faces;
}

const textKey = (text: string): string => `text:${fold(text)}`;

/** Descriptions are no keys: a deck may well describe every picture as "A flag". */
function keysOf({ text, image, audio }: DeckFace): string[] {
  const words = text ? alternativesOf(text).map(textKey) : [];
  return [...new Set([...words, ...[image, audio].flatMap((address) => (address ? `at:${address}` : []))])];
}

function buildIndex(deck: Deck): DeckIndex {
  const faces = deck.map((entry) => splitCaption(facesOf(entry)));
  const keys = faces.map((set) => set.map(keysOf));
  const placesByKey = new Map<string, Place[]>();
  const columns: Map<string, Place>[] = [];
  for (const [entry, set] of keys.entries()) {
    for (const [face, own] of set.entries()) {
      (columns[face] ??= new Map()).set(own.join('\n'), { entry, face });
      for (const key of own) {
        if (!placesByKey.has(key)) placesByKey.set(key, []);
        placesByKey.get(key)?.push({ entry, face });
      }
    }
  }
  return { faces, keys, placesByKey, columns: columns.map((column) => [...column.values()]) };
}

const indexes = new WeakMap<Deck, DeckIndex>();

/** It is worked out once for a deck, so that a question costs about the same in a deck of any size. */
export function indexOf(deck: Deck): DeckIndex {
  if (!indexes.has(deck)) indexes.set(deck, buildIndex(deck));
  return indexes.get(deck) as DeckIndex;
}

export const setOf = (deck: Deck, entry: number): readonly DeckFace[] => indexOf(deck).faces[entry] ?? [];

export const faceAt = (deck: Deck, { entry, face }: Place): DeckFace => setOf(deck, entry)[face] ?? {};

export const keysAt = (deck: Deck, { entry, face }: Place): readonly string[] =>
  indexOf(deck).keys[entry]?.[face] ?? [];

/** Every face that may say the same as one, itself included. */
export const sameAs = (deck: Deck, place: Place): Place[] =>
  keysAt(deck, place).flatMap((key) => indexOf(deck).placesByKey.get(key) ?? []);

/** Whether the whole of a face is one way to write another, as "bank" is of "bank (river)", but "bank (money)" is not. */
export const isFormOf = (deck: Deck, one: Place, other: Place): boolean =>
  keysAt(deck, other).includes(keysAt(deck, one)[0] ?? '');

/** Every face that can be written so. */
export const placesWith = (deck: Deck, text: string): readonly Place[] =>
  indexOf(deck).placesByKey.get(textKey(text)) ?? [];

/** The other faces of a face's entry. */
export const matchesOf = (deck: Deck, { entry, face }: Place): Place[] =>
  setOf(deck, entry).flatMap((_, other) => (other === face ? [] : { entry, face: other }));

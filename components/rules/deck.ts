import { isRecord } from './game.js';

/** What one card shows. Its direction follows from its text and its language. */
export interface DeckFace {
  readonly text?: string;
  /** A picture's address. */
  readonly image?: string;
  /** A sound's address. */
  readonly audio?: string;
  /** Needed for a picture or a sound. Text describes itself. */
  readonly description?: string;
  /** The language of the text and the description, such as `ja` or `pt-BR`. */
  readonly lang?: string;
}

type Face = string | DeckFace;

/** Faces with a note, which is shown when they are matched. */
export interface NotedEntry {
  readonly faces: readonly Face[];
  readonly note?: string;
}

/** One face, which matches its own copies, or two to four faces that belong together. */
export type DeckEntry = Face | readonly Face[] | NotedEntry;

export type Deck = readonly DeckEntry[];

/** The most that a deck may hold. Lengths are a string's `length`. */
export interface DeckLimits {
  readonly entries: number;
  readonly text: number;
  readonly description: number;
  readonly note: number;
}

export const DECK_LIMITS: DeckLimits = { entries: 1000, text: 200, description: 200, note: 500 };
/** For a page's own deck, and one in a recording of it. */
export const NO_LIMITS: DeckLimits = {
  entries: Infinity,
  text: Infinity,
  description: Infinity,
  note: Infinity,
};
export const LEAST_ENTRIES = 2;
export const MOST_FACES = 4;

/** What is wrong with a deck, for its reader to put into words. */
export interface DeckProblem {
  readonly code:
    | 'not-a-list'
    | 'too-few-entries'
    | 'too-many-entries'
    | 'too-few-faces'
    | 'too-many-faces'
    | 'empty-face'
    | 'no-description'
    | 'bad-lang'
    | 'bad-note'
    | 'text-too-long'
    | 'description-too-long'
    | 'note-too-long'
    /** An entry of one face has the description of an earlier such entry. */
    | 'repeated-face';
  /** Which entry, from 1. */
  readonly entry?: number;
  /** Which of the entry's faces, from 1. */
  readonly face?: number;
  /** The least or the most that is allowed. */
  readonly limit?: number;
}

export type DeckReading =
  | { readonly deck: Deck; readonly problem?: undefined }
  | { readonly deck?: undefined; readonly problem: DeckProblem };

const FIELDS = ['text', 'image', 'audio', 'description', 'lang'] as const;
export const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,4}$/i;

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const isNoted = (entry: unknown): entry is NotedEntry => isRecord(entry) && isList(entry.faces);

const listedFaces = (entry: DeckEntry): readonly Face[] =>
  isList(entry) ? entry : isNoted(entry) ? entry.faces : [entry];

/** An entry's faces in full, each with its description. */
export function facesOf(entry: DeckEntry): DeckFace[] {
  return listedFaces(entry).map((face) =>
    typeof face === 'string'
      ? { text: face, description: face }
      : { ...face, description: face.description ?? face.text },
  );
}

export const noteOf = (entry: DeckEntry): string | undefined => (isNoted(entry) ? entry.note : undefined);

/** The address of every picture and sound, each once. */
export function mediaOf(deck: Deck): string[] {
  const addresses = deck.flatMap(facesOf).flatMap(({ image, audio }) => [image, audio]);
  return [...new Set(addresses.filter(isText))];
}

function mapFaces(entry: DeckEntry, change: (face: Face) => Face): DeckEntry {
  if (isList(entry)) return entry.map(change);
  if (!isNoted(entry)) return change(entry);
  return { faces: entry.faces.map(change), ...(isText(entry.note) && { note: entry.note }) };
}

/** The same deck with its pictures and sounds at other addresses. */
export function mapMedia(deck: Deck, move: (address: string, kind: 'image' | 'audio') => string): Deck {
  const moveFace = (face: Face): Face =>
    typeof face === 'string'
      ? face
      : {
          ...face,
          ...(face.image && { image: move(face.image, 'image') }),
          ...(face.audio && { audio: move(face.audio, 'audio') }),
        };
  return deck.map((entry) => mapFaces(entry, moveFace));
}

/** Keeps what a face may have, where that is text. */
function cleanFace(raw: unknown): Face {
  if (isText(raw)) return raw;
  if (!isRecord(raw)) return {};
  return Object.fromEntries(FIELDS.filter((field) => isText(raw[field])).map((field) => [field, raw[field]]));
}

function faceProblem(face: DeckFace, limits: DeckLimits): DeckProblem | undefined {
  const { text, image, audio, description, lang } = face;
  if (!text && !image && !audio) return { code: 'empty-face' };
  if (!description) return { code: 'no-description' };
  if (text && text.length > limits.text) return { code: 'text-too-long', limit: limits.text };
  if (description.length > limits.description)
    return { code: 'description-too-long', limit: limits.description };
  return lang && !LANGUAGE_TAG.test(lang) ? { code: 'bad-lang' } : undefined;
}

function entryProblem(entry: DeckEntry, limits: DeckLimits): DeckProblem | undefined {
  const faces = listedFaces(entry);
  const least = isList(entry) ? 2 : 1;
  if (faces.length < least) return { code: 'too-few-faces', limit: least };
  if (faces.length > MOST_FACES) return { code: 'too-many-faces', limit: MOST_FACES };
  const note: unknown = noteOf(entry) ?? '';
  if (typeof note !== 'string') return { code: 'bad-note' };
  if (note.length > limits.note) return { code: 'note-too-long', limit: limits.note };
  for (const [index, face] of facesOf(Array.from(faces, cleanFace)).entries()) {
    const problem = faceProblem(face, limits);
    if (problem) return { ...problem, face: index + 1 };
  }
  return undefined;
}

/**
 * Reads a deck from outside. Each entry keeps its shape, and loses whatever a deck has no use for. Addresses are not
 * judged: which of them to allow is for the caller to say, through `mediaOf`.
 */
export function readDeck(raw: unknown, limits = DECK_LIMITS): DeckReading {
  if (!isList(raw)) return { problem: { code: 'not-a-list' } };
  if (raw.length < LEAST_ENTRIES) return { problem: { code: 'too-few-entries', limit: LEAST_ENTRIES } };
  if (raw.length > limits.entries) return { problem: { code: 'too-many-entries', limit: limits.entries } };
  const deck: DeckEntry[] = [];
  const loneFaces = new Set<string | undefined>();
  for (const [index, given] of (raw as Deck).entries()) {
    const problem = entryProblem(given, limits);
    if (problem) return { problem: { ...problem, entry: index + 1 } };
    const entry = mapFaces(given, cleanFace);
    const [first, second] = facesOf(entry);
    if (!second) {
      if (loneFaces.has(first?.description)) return { problem: { code: 'repeated-face', entry: index + 1 } };
      loneFaces.add(first?.description);
    }
    deck.push(entry);
  }
  return { deck };
}

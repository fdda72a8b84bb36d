// A room's activities, and what its members have made of them. Types only. `rooms.ts` says what holds for every route.
import type { Deck, DeckEntry } from '../rules/deck.js';
import type { Board } from '../rules/game.js';

/** One game with its options, deck, board and races. Only its title and its due date can change. */
export interface Activity {
  /** From 1 in each room, and never used again. */
  readonly id: number;
  /** Empty if it has none, and then its game's title will do. Empty too while a moderator has the room closed. */
  readonly title: string;
  readonly game: string;
  readonly gameTitle: string;
  /** The board that its games are ranked on. Null if the arcade no longer has its game. */
  readonly board: Board | null;
  /** Without a score it has no leaderboard and no races, and its games earn only a mark. */
  readonly hasScore: boolean;
  readonly deckId: string | null;
  /** Its deck has been deleted, so it cannot be played. Its results stay. */
  readonly hasLostDeck: boolean;
  /** It can still be played after this, and is then late. */
  readonly dueAt: number | null;
  readonly createdAt: number;
}

/** How one member has got on in one activity. */
export interface Attainment {
  /** `done` and `late` take a game that was played to its end or to the race's, and go by when the first came in. */
  readonly status: 'not-started' | 'started' | 'done' | 'late';
  /** How many games they finished, and how many they quit. */
  readonly finished: number;
  readonly quit: number;
  /**
   * Their best of a finished game, from 0 to 1, or null. A game with `answers` but no mark of its own earns the share of the
   * deck that they then know.
   */
  readonly mark: number | null;
  /** Their best on the activity's board. A held game counts for neither until it is released. */
  readonly score: number | null;
  readonly doneAt: number | null;
}

/** `GET /<code>/activities`, the latest first. With a token, each has `mine`. */
export interface Activities {
  readonly activities: readonly (Activity & { readonly mine?: Attainment })[];
}

/**
 * `POST /<code>/activities`, for the owner, which gives `{ id }`. Refusals: those of storing a deck, `unknown-game`,
 * `unknown-deck`, `invalid-options`, `invalid-title`, `too-many-activities`.
 */
export interface NewActivity {
  readonly title?: string;
  readonly game: string;
  /** The rules' options, such as `{ difficulty }` or `{ levels }`. What the deck decides may be left out. */
  readonly options?: unknown;
  /** A stored deck's id, or the list itself, which is then stored. */
  readonly deck?: string | Deck;
  /** A time, or a date and time in ISO 8601 with its offset. */
  readonly dueAt?: number | string | null;
}

// PATCH  /<code>/activities/<id>   `{ title?, dueAt? }`, where null takes the due date away; gives the `Activity`
// DELETE /<code>/activities/<id>   With its games and races. A room keeps at least one: `last-activity`

/** `GET /<code>/markbook`, for the owner. */
export interface Markbook {
  /** The earliest first. */
  readonly activities: readonly Activity[];
  /** In order of joining, each with a cell for each activity. */
  readonly members: readonly {
    readonly id: number;
    readonly name: string;
    readonly avatar: string;
    readonly cells: readonly Attainment[];
  }[];
}

/** A word is known to a member if they made no mistake in it in their latest game that asked it. */
export interface UnknownWord {
  /** An index into the deck as it is now, and what is there. */
  readonly entry: number;
  readonly word: DeckEntry;
  /** How many members have been asked it, and the ids of those who do not yet know it. */
  readonly asked: number;
  readonly members: readonly number[];
}

/**
 * `GET /<code>/host/words?activity=`: what somebody does not yet know of that activity's deck, the least known first. It
 * draws on every activity of the room with that deck, and follows a word through the deck's corrections.
 */
export interface UnknownWords {
  /** How many members have answered anything. None has in a game that gives no `answers`. */
  readonly answered: number;
  readonly words: readonly UnknownWord[];
}

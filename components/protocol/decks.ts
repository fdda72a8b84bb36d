// What travels between the deck maker and the server. Types only.
//
// Pictures and sounds go first, one a request, and the deck then names them by the addresses that came back. Writing
// takes the session and its own origin, and is refused with `not-registered`, `password-needed` or `not-allowed` as the
// `ROOMS` setting has it. Whoever has the id of a deck or a medium can read it, from any origin.
import type { Deck } from '../rules/deck.js';

/** Whether the caller may store decks and make rooms, or else what stands in the way. */
export type MakerPermission = 'allowed' | 'not-registered' | 'password-needed' | 'not-allowed' | 'banned';

/**
 * The answer to `POST /api/media`, whose body is the file's bytes, under any `Content-Type`. It takes PNG, JPEG, WebP
 * and GIF, and MP3, M4A, AAC, Ogg, WAV, FLAC and WebM. The same bytes again give the same answer, and take no more room.
 * A picture loses its metadata. A medium that no deck names is removed after a day.
 *
 * Refusals: `body-too-large`, `unsupported-media`, `picture-too-large`, `over-quota`, `storage-full`.
 */
export interface StoredMedium {
  /** `/api/media/<id>`, for a face's `image` or `audio`. */
  readonly url: string;
  readonly kind: 'image' | 'audio';
  readonly bytes: number;
}

/**
 * The body of `POST /api/decks`, which answers with a {@link DeckSummary}. Each `image` and `audio` is the `url` of
 * one of the caller's own media, or an `https:` address. The same title and deck again give the same id.
 *
 * Refusals: `body-too-large`, `invalid-title`, `invalid-deck`, `unknown-media`, `over-quota`, `storage-full`.
 */
export interface NewDeck {
  readonly title?: string;
  readonly deck: Deck;
  /** The id of one of the caller's brands. `PATCH /api/decks/<id>` takes this alone, and answers 204. */
  readonly brand?: string | null;
}

/**
 * The body of `PUT /api/decks/<id>`, by which its owner corrects a deck. It answers with a {@link DeckSummary}. A title or
 * a brand that is left out stays.
 *
 * Refusals: those of a {@link NewDeck}, and `unknown-deck`, `not-allowed`, `deck-changed`.
 */
export interface DeckCorrection extends NewDeck {
  /** The one that was edited. If that is no longer the latest, nothing is changed. `If-Match` does the same. */
  readonly revision?: number;
}

/**
 * The answer to `GET /api/decks/<id>`, or else `unknown-deck`. On another origin, resolve the media's addresses against
 * the deck's own. `DELETE` there, by its owner or a moderator, answers 204 and closes the rooms that play it.
 * With `?digest=`, it has the earlier cards that a challenge link names, for as long as those are kept.
 */
export interface StoredDeck {
  readonly id: string;
  /** May be empty. */
  readonly title: string;
  readonly deck: Deck;
  /** One more at each correction. The first is 1, and is left out. */
  readonly revision?: number;
  readonly brandId?: string | null;
}

export interface DeckSummary {
  readonly id: string;
  readonly title: string;
  readonly entries: number;
  readonly revision: number;
  readonly createdAt: number;
  /** How many open rooms play it. */
  readonly rooms: number;
  readonly brandId?: string | null;
}

/** The answer to `GET /api/decks`, which a guest may ask too. */
export interface OwnDecks {
  readonly standing: MakerPermission;
  /** The latest first. */
  readonly decks: readonly DeckSummary[];
  /** Of the quota, by decks with their earlier revisions, media and the games in their rooms together. */
  readonly usedBytes: number;
  /** The part of that in media that no deck names. `DELETE /api/media` frees it, and answers 204. */
  readonly unusedBytes: number;
  readonly limits: {
    /** 100 MB an account. */
    readonly quotaBytes: number;
    /** 200 an account. */
    readonly decks: number;
    /** 2 MB a picture or sound. */
    readonly mediumBytes: number;
    /** 2,048 each way. */
    readonly picturePixels: number;
  };
}

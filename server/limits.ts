export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** So many in each window of time. */
export interface Allowance {
  readonly count: number;
  readonly windowMs: number;
}

export const MEGABYTE = 1024 * 1024;

/**
 * A whole school may share one address. So a request is charged to its account or its member, and to its address only
 * if it has neither; and what stores nothing is not counted at all. `docs/api.md` lists them.
 */
const ALLOWANCES = {
  /** Counted by each server for itself. A deck's pictures and sounds go up one a request. */
  writesByPlayer: { count: 6000, windowMs: MINUTE },
  /** A racer reports at most five times a second. */
  writesByMember: { count: 600, windowMs: MINUTE },
  registrationsByAddress: { count: 600, windowMs: MINUTE },
  /** For a member too. */
  submittedBytesByPlayer: { count: 20 * MEGABYTE, windowMs: HOUR },
  /** Accounts are free, so this counts what each sends beyond its `assuredBytes`. */
  submittedBytesByAddress: { count: 100 * MEGABYTE, windowMs: HOUR },
  uploadedBytesByPlayer: { count: 300 * MEGABYTE, windowMs: HOUR },
  /** Wrong passes have a count of their own. */
  wrongCodesByAddress: { count: 600, windowMs: 10 * MINUTE },
  /** Counted in the store, across all servers. A browser that has logged in to the account has a count of its own. */
  guessesByAccount: { count: 10, windowMs: 15 * MINUTE },
  guessesByAddress: { count: 300, windowMs: 15 * MINUTE },
  feedbackByAddress: { count: 10, windowMs: 10 * MINUTE },
  reportsByPlayer: { count: 30, windowMs: HOUR },
  feedbackInAll: { count: 500, windowMs: DAY },
} satisfies Record<string, Allowance>;

export type AllowanceName = keyof typeof ALLOWANCES;

export const LIMITS = {
  ...ALLOWANCES,
  /** The default of `STORAGE_LIMIT_MB`. */
  storageBytes: 1000 * MEGABYTE,
  /** Some fifty games, which no allowance or quota that is shared with others takes from a player or a member. */
  assuredBytes: 256 * 1024,
  /** A game is held when its guesses favour "saw the deal" by more than this. See `docs/moderation.md`. */
  longestOdds: 1_000_000,
  /** A game is held when it averages less than this from one press, or two at once, to the next. */
  fastestBeatMs: 100,
};

export type Limits = typeof LIMITS;

/** How old a board's rows may be, and a reader's own rank where it is not among them. */
export const BOARD_AGE_MS = SECOND;
export const OWN_RANK_AGE_MS = 10 * SECOND;

export const SMALL_BODY_BYTES = 16 * 1024;
export const SUBMISSION_BYTES = 1024 * 1024;
/** A larger body may take milliseconds to read or parse, so it is the first to wait. */
export const LARGE_BODY_BYTES = 64 * 1024;
/** For all the bodies that are still arriving or wait to be parsed, together. */
export const PENDING_BODY_BYTES = 32 * MEGABYTE;
/** For all the answers that their clients have not read yet, together. */
export const UNSENT_ANSWER_BYTES = 32 * MEGABYTE;
/** A full room's names, each as long as a name may be in most scripts. */
export const ROSTER_BYTES = 256 * 1024;
export const JSON_DEPTH = 64;
/** Lists and objects in one body. The longest submission has one for each of its 20,000 moves. */
export const JSON_CONTAINERS = 50_000;

/** A round's id carries its options, and at this size it stays within `ROUND_ID_CHARACTERS`. */
export const OPTIONS_BYTES = 1024;
export const ROUND_ID_CHARACTERS = 2000;
export const DETAILS_BYTES = 64 * 1024;
/** Leaves room to add up millions of them in 64 bits. */
export const HIGHEST_SCORE = 999_999_999_999;

/** Games or players in one action of a moderator's. */
export const MOST_MODERATED = 500;
export const MODERATION_LOG_LIFETIME_MS = 365 * DAY;

export const INVITE_DAYS = 14;
/** How long a new recovery code waits in the browser for a page that shows it. */
export const RECOVERY_COOKIE_MS = HOUR;

export const TITLE_CHARACTERS = 100;
/** As JSON, without its media. */
export const DECK_BYTES = 2 * MEGABYTE;
export const DECK_STORAGE = {
  quotaBytes: 100 * MEGABYTE,
  decks: 200,
  mediumBytes: 2 * MEGABYTE,
  picturePixels: 2048,
};
/** Decks and media may fill this much of the storage. The rest is kept for rooms, so that lessons go on. */
export const UPLOADS_SHARE = 0.9;
export const MOST_MEDIA = 20_000;
export const MOST_BRANDS = 20;
/** How long a deck's earlier cards are kept after a correction, for challenge links. It must outlast a round. */
export const REVISION_LIFETIME_MS = 30 * DAY;
/** How long a picture or a sound waits for a deck to name it. */
export const UNUSED_MEDIUM_MS = DAY;

/** Rooms an account, members and activities a room, and how long a room is kept once nobody joins it, plays in it or hosts it. */
export const ROOM_LIMITS = { rooms: 100, members: 2000, activities: 200, idleDays: 180 };

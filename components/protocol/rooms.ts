// What travels between a room's members, its owner and the server. Types only.
//
// Every path here is under `/api/rooms`. A code is eight letters and digits, best shown as two groups of four. It is read
// in any case, with or without spaces and hyphens, and answers give it as it is stored. A wrong one gets `unknown-room`.
//
// The members' routes answer any origin. A member sends `Authorization: Bearer <token>`, and gets
// `not-a-member` (401) once they are removed. The owner's routes take the session and their own origin, and answer
// `not-registered` to a guest and `not-allowed` to anyone else. In a closed room, playing gets `room-closed`.
// Times are the server's, in milliseconds since 1970.
//
// A locked or closed room's board, race and games take a member's token or the owner's session. With only the code they
// answer `not-a-member`.
//
// Nothing is pushed. A screen asks again `pollMs` after each answer, one request at a time, and at once when it wakes.
import type { Deck } from '../rules/deck.js';
import type { Board, Progress } from '../rules/game.js';
import type { Profile } from '../rules/profile.js';
import type { HoldReason, Round } from './arcade.js';
import type { MakerPermission } from './decks.js';
import type { BrandChoice } from './brands.js';

// For anyone who has the code

export interface RoomSettings {
  readonly title: string;
  /** Nobody new can join. Members play on. */
  readonly isLocked: boolean;
  /** Whoever joins from now on is given a name, and none is asked for. */
  readonly generatesNames: boolean;
  /** Nobody can join or play. The results stay. */
  readonly isClosed: boolean;
  /** The http or https page where a game that the arcade has no element for is played. An empty one removes it. */
  readonly link?: string;
}

/**
 * `GET /<code>`. All but the settings and the race stays as it is for the room's life. While a moderator has it closed,
 * its title is empty and it has no deck.
 */
export interface Room extends RoomSettings {
  readonly code: string;
  readonly game: string;
  readonly gameTitle: string;
  /** The version of the game's rules. */
  readonly rules: number;
  /** As the rules read them, and as every round has them. With a deck, they are those that suit it. */
  readonly options: unknown;
  /** The board that the room's games are ranked on. */
  readonly board: Board;
  /** Resolve its media's addresses against the room's own. Null too once it is deleted, which closes the room. */
  readonly deck: Deck | null;
  readonly deckId: string | null;
  /** Of its brand, if it has one and no moderator has closed it. */
  readonly brandId?: string;
  readonly race: Race | null;
}

// `GET /<code>/leaderboard?limit=&after=` gives a `Leaderboard`: the room's `board`, unless the query names another of
// the game's. With a token it has `me`. While it is on show, ask every few seconds.
//
// `GET /<code>/games/<id>` gives a ranked game as a `StoredGame`, to be replayed with the room's deck. A game of the race
// that is under way would give the deal away, and gets `race-under-way`, for the owner too.

// For members

/** `POST /<code>/members`. Refusals: `room-locked`, `room-closed`, `room-full`, `invalid-name`, `invalid-avatar`, `name-taken`, `storage-full`. */
export interface JoinRequest {
  /** Follows the rules for nicknames, and need only be free in this room. Ignored where names are generated. */
  readonly name?: string;
  readonly avatar?: string;
  /** For a generated name, as in `pt-BR`. English by default. */
  readonly language?: string;
  /** 16 to 64 random characters, kept secret. Sent again after a lost answer, it gives the same member. */
  readonly attempt?: string;
}

export interface Member extends Profile {
  readonly id: number;
}

export interface Joined extends Member {
  readonly token: string;
}

/**
 * `POST /<code>/rounds`. The detail of `pairs-start` will do, and so will `{}`: the game and its options are the room's.
 * Another `game` or version of the `rules` gets `unknown-game`.
 */
export interface RoomRoundRequest {
  readonly game?: string;
  readonly rules?: number;
  /**
   * A race's `number`, for its deal. Asked again, as after a reload, it gives the same round, so moves that the browser
   * kept still fit. Refusals: `race-not-started` before `startsAt`, and `race-over` once it is finished. A member who
   * was in it can still come back, until one of its games has been watched.
   */
  readonly race?: number;
}

export interface RoomRound extends Round {
  readonly rules: number;
  readonly options: unknown;
}

// `POST /<code>/games` takes a `Submission` and gives a `Receipt`, as the arcade's own does: for 7 days, from the member
// who started the round, and with the first answer however often it is sent. A race's game counts on the board too.
// A game that Start afresh removed gets `expired-round`. With `over-quota` or `storage-full`, send it again later.

/** `GET /<code>/me`: all that a member's screen has to keep up with. */
export interface MemberStatus extends RoomSettings {
  /** The server's clock, to count down by. */
  readonly now: number;
  /** Always short enough to hear of a race before its countdown ends. */
  readonly pollMs: number;
  /** The owner may have renamed them. */
  readonly me: Member;
  readonly race: Race | null;
  /** Whether their game of that race is in. */
  readonly hasFinished: boolean;
}

// The race

/**
 * The latest race. A member can take its deal from `startsAt` until it is finished, latecomers too. It is `finished` when
 * the owner says so, or when someone has a result and nobody who is still there is playing. A game that comes in after
 * that still takes its place, but behind all that were in when one was first watched. After a day the race is put away.
 */
export interface Race {
  /** Rises with each race in the room. */
  readonly number: number;
  readonly phase: 'countdown' | 'running' | 'finished';
  readonly startsAt: number;
}

/**
 * `POST /<code>/progress`, which answers with a {@link MemberStatus} and so stands in for `GET /<code>/me` during a race. Send it
 * after each move, one at a time and at most five a second, and after `pollMs` without one. It is only for show.
 */
export interface ProgressReport extends Partial<Progress> {
  readonly race: number;
  /** The score so far, for a game whose rules have no `progress`. */
  readonly score?: number;
}

export interface Racer extends Member {
  /** `away` is someone not heard from for 15 seconds. They hold nobody up, and may come back. */
  readonly state: 'playing' | 'away' | 'finished';
  /** From 0 to 1. Where the rules have no `progress`, it is their score over the highest. */
  readonly share: number;
  readonly attempts: number | null;
  /** Verified once they have finished. Until then, whatever they reported. */
  readonly score: number | null;
  readonly gameId: number | null;
  /** From 1, by verified score and then by who came in first. Null while they play, or if the game is held or scored nothing. */
  readonly place: number | null;
  readonly isHeld: boolean;
}

/** `GET /<code>/race` gives the first ten racers, and with a token `me`. `GET /<code>/host/race` gives the owner all of them. */
export interface Standings {
  readonly now: number;
  readonly pollMs: number;
  readonly race: Race | null;
  /** How many have taken the deal, and how many of those have finished. */
  readonly total: number;
  readonly finished: number;
  /** Those with a place, in order, so the first three are the podium; then the rest, the furthest first. */
  readonly racers: readonly Racer[];
  readonly me: Racer | null;
}

// For the owner

/**
 * `POST /api/rooms`, which answers with a {@link RoomSummary}. Refusals: those of storing a deck, `unknown-game`,
 * `unknown-deck`, `invalid-options`, `too-many-rooms`.
 */
export interface NewRoom extends BrandChoice {
  readonly title: string;
  readonly game: string;
  /** The rules' options, such as `{ difficulty }` or `{ levels }`. What the deck decides may be left out. */
  readonly options?: unknown;
  /** A stored deck's id, or the list itself, which is then stored. For Pairs and Match-up. */
  readonly deck?: string | Deck;
  readonly generatesNames?: boolean;
}

export interface RoomSummary extends RoomSettings {
  readonly code: string;
  readonly game: string;
  /** A moderator closed it, so its owner can neither open nor retitle it. */
  readonly isTakenDown: boolean;
  readonly brandId?: string;
  readonly members: number;
  readonly createdAt: number;
  /** When it will be deleted, with its members and games, unless it is used before then. */
  readonly expiresAt: number;
}

/** `GET /api/rooms`, which a guest may ask too. */
export interface OwnRooms {
  readonly standing: MakerPermission;
  /** The latest first. */
  readonly rooms: readonly RoomSummary[];
  readonly limits: { readonly rooms: number; readonly members: number; readonly idleDays: number };
}

export interface HostedMember extends Member {
  readonly joinedAt: number;
  /** How many they have finished. */
  readonly games: number;
}

export interface HostedGame {
  readonly id: number;
  readonly member: Member;
  readonly score: number;
  readonly playedAt: number;
  /** Why it waits for the owner, if it does. */
  readonly held: HoldReason | null;
}

/** `GET /<code>/host`. Ask for the leaderboard beside it, and while there is a race, for `GET /<code>/host/race`. */
export interface Hosting {
  readonly now: number;
  readonly pollMs: number;
  readonly room: RoomSummary;
  readonly race: Race | null;
  /** In order of joining. */
  readonly members: readonly HostedMember[];
  /** The latest hundred that wait to be released. */
  readonly held: readonly HostedGame[];
}

/** `GET /<code>/host/games?after=`: every game, the latest first, a hundred at a time. */
export interface HostedGames {
  readonly games: readonly HostedGame[];
  readonly next: string | null;
}

/** `GET /<code>/host/missed`: the deck's entries that were missed in the latest 500 games, the most missed first. */
export interface MissedEntries {
  /** How many games were counted. */
  readonly games: number;
  /** `entry` is an index into the deck, and `members` is how many missed it. */
  readonly entries: readonly { readonly entry: number; readonly misses: number; readonly members: number }[];
}

// The owner's actions. Each answers 204 unless it says otherwise.
//
// PATCH  /<code>                         Some of `RoomSettings`; gives a `RoomSummary`. A moderator may send
//                                        `{ isClosed }` for any room, and the owner cannot change what a moderator closed
// DELETE /<code>                         With its members and games
// PATCH  /<code>/host/members/<id>       `{ name }`, or `{}` for a generated one; gives a `Member`
// DELETE /<code>/host/members/<id>       With their games
// DELETE /<code>/host/members            `{ ids }` with their games, or with no body all who have no game; gives `{ removed }`
// GET    /<code>/host/games/<id>         Any game, held or not, as a `StoredGame`
// POST   /<code>/host/games/<id>/release
// DELETE /<code>/host/games              Starts the board afresh: the games and the race go, and the members stay
// POST   /<code>/host/race               Start, and Again; gives the `Race`. During a countdown it gives that race
// POST   /<code>/host/race/finish        Goes to the podium now
// DELETE /<code>/host/race               Calls the race off, or puts its podium away: `race` is null again
// GET    /<code>/results.csv             A row a member, in the board's order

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
// A room has one or more activities (`activities.ts`). A route that is about one takes `activity`, in its query or its
// body, and without it means the latest. One that the room does not have gets `unknown-activity`.
//
// A locked or closed room's board, race and games take a member's token or the owner's session. With only the code they
// answer `not-a-member`.
//
// Nothing is pushed. A screen asks again `pollMs` after each answer, one request at a time, and at once when it wakes.
import type { Activity, NewActivity } from './activities.js';
import type { GameScript } from '../rules/catalogue.js';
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
  /** Only the owner sees the board, places and others' games. Anyone else gets `leaderboard-hidden`, and no rank. */
  readonly hidesLeaderboard: boolean;
  /** The http or https page where a game that the arcade has no element for is played. An empty one removes it. */
  readonly link?: string;
}

/**
 * `GET /<code>?activity=`: the room, and all that it takes to play one of its activities. While a moderator has it closed,
 * its title is empty and it has no deck.
 */
export interface Room extends RoomSettings {
  readonly code: string;
  readonly activity: Activity;
  /** How many it has. */
  readonly activities: number;
  readonly game: string;
  readonly gameTitle: string;
  /** For somebody else's game that the arcade was given an element for. */
  readonly gameElement?: GameScript;
  /** The version of the game's rules. */
  readonly rules: number;
  /** As the rules read them, and as every round has them. With a deck, they are those that suit it. */
  readonly options: unknown;
  /** The board that the room's games are ranked on. */
  readonly board: Board;
  /** Resolve its media's addresses against the room's own. Null too once it is deleted. */
  readonly deck: Deck | null;
  readonly deckId: string | null;
  /** Rises when the deck is corrected, and the options may change with it. */
  readonly deckRevision: number | null;
  /** Of its brand, if it has one and no moderator has closed it. */
  readonly brandId?: string;
  /** The room's race, if it is of this activity. */
  readonly race: Race | null;
}

// `GET /<code>/leaderboard?limit=&after=` gives a `Leaderboard`: the room's `board`, unless the query names another of
// the game's. With a token it has `me`. While it is on show, ask every few seconds.
//
// `GET /<code>/games/<id>` gives a ranked game as a `StoredGame`, whose recording has the deck that it was dealt. A game of
// the race that is under way would give the deal away, and gets `race-under-way`, for the owner too. A game with a mark
// shows its player's answers, so anyone but them and the owner gets `not-allowed`.

// For members

/**
 * `POST /<code>/members`. Refusals: `room-locked`, `room-closed`, `room-full`, `invalid-name`, `invalid-avatar`, `name-taken`,
 * `storage-full`, `wrong-pass`.
 */
export interface JoinRequest {
  /** Comes back as the member whose pass it is, in a locked or closed room too. The other fields are then ignored. */
  readonly pass?: string;
  /** Follows `checkMemberName`, and need only be free in this room. Ignored where names are generated. */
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

/** A pass is ten letters and digits, best shown as two groups of five, and read as a code is. */
export interface PassHolder extends Member {
  readonly pass: string;
}

export interface Joined extends PassHolder {
  /** Good until the member is removed, or their pass is replaced. Then it gets `not-a-member`. */
  readonly token: string;
}

/**
 * `POST /<code>/rounds`. The detail of `pairs-start` will do, and so will `{}`: the game and its options are the activity's.
 * Another `game` or version of the `rules` gets `unknown-game`.
 */
export interface RoomRoundRequest {
  /** For a race it is the race's. */
  readonly activity?: number;
  /** Of the deck that the page has. If that is given and the round is dealt from another, it comes with that deck. */
  readonly deckRevision?: number | null;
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
  readonly activity: number;
  readonly rules: number;
  readonly options: unknown;
  readonly deckRevision: number | null;
  readonly deck?: Deck;
}

// `POST /<code>/games` takes a `Submission` and gives a `Receipt`, as the arcade's own does: for 7 days, from the member
// who started the round, and with the first answer however often it is sent. A race's game counts on the board too,
// unless one of that race's games was watched before it came in. Once its race is finished, a game need not be over: its
// moves so far count as they stand. Points then earn a place, and a time does not.
// A game that Start afresh removed, or whose activity is gone, gets `expired-round`. With `over-quota` or `storage-full`, send it again later.

/** `GET /<code>/me`: all that a member's screen has to keep up with. */
export interface MemberStatus extends RoomSettings {
  /** The server's clock, to count down by. */
  readonly now: number;
  /** Always short enough to hear of a race before its countdown ends. */
  readonly pollMs: number;
  /** The owner may have renamed them. */
  readonly me: Member;
  readonly pass: string;
  /** Changes when `GET /<code>/activities` would answer this member otherwise. */
  readonly revision: string;
  /** The room's race, and the id of the activity that it is of. */
  readonly race: Race | null;
  readonly raceActivity: number | null;
  /** Whether their game of that race is in. */
  readonly hasFinished: boolean;
}

// The race

/**
 * A room has one race at a time. A member can take its deal from `startsAt` until it is finished, latecomers too. It is
 * `finished` when the owner says so, when someone has a result and nobody who is still there is playing, or when nobody
 * has played it for ten minutes. A game that comes in after that still takes its place, but behind all that were in when
 * one was first watched. It is put away after a day, or after an hour if it was abandoned, and its places are kept.
 */
export interface Race {
  /** Rises with each race in the room. */
  readonly number: number;
  readonly phase: 'countdown' | 'running' | 'finished';
  readonly startsAt: number;
  /** The owner finished it, or it was abandoned. Whoever is still playing stops, and sends their moves so far. */
  readonly isStopped?: true;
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
  /** Their game is in, but they quit it, or the end of the race stopped it. */
  readonly isUnfinished: boolean;
}

/**
 * `GET /<code>/race` gives the first ten racers, and with a token `me`; with the leaderboard hidden, only `me`, who has no
 * place. `GET /<code>/host/race?limit=` gives the owner the first 200, or up to all. Both are of the room's race, whichever
 * activity it is of, unless `activity` names another.
 */
export interface Standings {
  readonly now: number;
  readonly pollMs: number;
  readonly race: Race | null;
  readonly raceActivity: number | null;
  /** How many have taken the deal, and how many of those have finished. */
  readonly total: number;
  readonly finished: number;
  /** Once the race is finished, how many of their games are not in, and so may yet change the places. */
  readonly outstanding: number;
  /** Those with a place, in order, so the first three are the podium; then the rest, the furthest first. */
  readonly racers: readonly Racer[];
  readonly me: Racer | null;
}

export interface PastRace extends Race {
  readonly activity: number;
  /** All of them, in the order of `Standings`. */
  readonly racers: readonly Racer[];
}

/** `GET /<code>/host/races?after=`: every race that anybody ran, the latest first. `activity` leaves out the others'. */
export interface PastRaces {
  readonly races: readonly PastRace[];
  readonly next: string | null;
}

// For the owner

/**
 * `POST /api/rooms`, which answers with a {@link RoomSummary}. Refusals: those of storing a deck, `unknown-game`,
 * `unknown-deck`, `invalid-options`, `too-many-rooms`.
 */
export interface NewRoom extends BrandChoice, NewActivity {
  /** The room's. Its first activity has none. */
  readonly title: string;
  readonly generatesNames?: boolean;
}

export interface RoomSummary extends RoomSettings {
  readonly code: string;
  /** Of its latest activity. */
  readonly game: string;
  /** It is closed because every activity's deck has been deleted. Adding an activity opens it. */
  readonly hasLostDecks: boolean;
  /** A moderator closed it, so its owner can neither open nor retitle it. */
  readonly isTakenDown: boolean;
  readonly brandId?: string;
  readonly members: number;
  readonly createdAt: number;
  /** When it will be deleted, with its members and games, unless it is used before then. */
  readonly expiresAt: number;
}

/** With all that would go with it. */
export interface ListedRoom extends RoomSummary {
  readonly games: number;
  readonly activities: readonly Activity[];
}

/** `GET /api/rooms`, which a guest may ask too. */
export interface OwnRooms {
  readonly standing: MakerPermission;
  /** The latest first. */
  readonly rooms: readonly ListedRoom[];
  readonly limits: {
    readonly rooms: number;
    readonly members: number;
    readonly activities: number;
    readonly idleDays: number;
  };
}

export interface HostedMember extends PassHolder {
  readonly joinedAt: number;
  /** How many they have finished, in all activities, and how many more they quit. */
  readonly games: number;
  readonly quit: number;
  /** The owner listed them, so they stay when all who have no game are removed. */
  readonly isListed: boolean;
  readonly hasMadeUpName: boolean;
}

/** `GET /<code>/host/members`, in order of joining. */
export interface HostedMembers {
  readonly members: readonly HostedMember[];
}

/**
 * `POST /<code>/host/members` takes `{ names }`, and adds all or none. Empty names are left out. Refusals, which name the
 * name: `invalid-name`, and `name-taken` for one that is in the list twice or only looks like a member's. Also `room-full`.
 */
export interface Roster {
  /** In the order of the names. */
  readonly members: readonly Omit<PassHolder, 'avatar'>[];
  /** The ids of those who were in the room already, and keep their passes. */
  readonly existing: readonly number[];
}

export interface HostedGame {
  readonly id: number;
  readonly activity: number;
  readonly member: Member;
  readonly score: number;
  readonly mark: number | null;
  readonly isQuit: boolean;
  readonly playedAt: number;
  /** Why it waits for the owner, if it does. */
  readonly held: HoldReason | null;
}

/** `GET /<code>/host?members=`. Ask for the leaderboard beside it, and while there is a race, for `GET /<code>/host/race`. */
export interface Hosting {
  readonly now: number;
  readonly pollMs: number;
  readonly room: RoomSummary;
  /** The latest first. */
  readonly activities: readonly Activity[];
  readonly race: Race | null;
  readonly raceActivity: number | null;
  /** In order of joining: all, or as many of the latest as `members` says, which may be 0. */
  readonly members: readonly HostedMember[];
  /** Of all members. `withoutGame` leaves out those whom the owner listed. */
  readonly counts: { readonly games: number; readonly withoutGame: number; readonly typedNames: number };
  /** Changes when the members, their games, the markbook or the activities do. */
  readonly revision: string;
  /** Where others on the local network reach a server that was started with `--lan`. */
  readonly lanOrigin?: string;
  /** Of any activity, the latest hundred that wait to be released. */
  readonly held: readonly HostedGame[];
}

/** `GET /<code>/host/games?after=`: an activity's games, the latest first, a hundred at a time. */
export interface HostedGames {
  readonly games: readonly HostedGame[];
  readonly next: string | null;
}

/** `GET /<code>/host/missed`: the entries of an activity's deck that were missed in its latest 500 games, the most missed first. */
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
// DELETE /<code>                         With its activities, members and games
// POST   /<code>/host/keep               Puts off its expiry; gives a `RoomSummary`
// POST   /<code>/host/end-year           Removes every member, game, race and due date. The code and the activities stay;
//                                        gives `{ removed }`
// PATCH  /<code>/host/members/<id>       `{ name }`, or `{}` for a generated one; gives a `Member`
// POST   /<code>/host/members/<id>/pass  Replaces their pass, which ends every token of theirs; gives a `PassHolder`
// POST   /<code>/host/made-up-names      Generates a name for `{ ids }`, or with no body for all whose names were typed;
//                                        gives `{ renamed }`
// DELETE /<code>/host/members/<id>       With their games
// DELETE /<code>/host/members            `{ ids }` with their games, or with no body all who joined by themselves and have
//                                        no game; gives `{ removed }`
// GET    /<code>/host/games/<id>         Any game, held or not, as a `StoredGame`
// POST   /<code>/host/games/<id>/release
// DELETE /<code>/host/games              Starts an activity afresh: its games and races go, and the members stay
// POST   /<code>/host/race               Start, and Again; gives the `Race`. During a countdown it gives that race
// POST   /<code>/host/race/finish        Goes to the podium now, and stops the games under way
// DELETE /<code>/host/race               Calls the race off, or puts its podium away: `race` is null again
//
// Downloads are in the language of `?lang=`, or else of the path's prefix, with times in `?timeZone=` or the arcade's.
//
// GET    /<code>/markbook.csv            A row a member, and columns for each activity
// GET    /<code>/results.csv             One activity: a row a member, in the board's order
// GET    /<code>/races.csv               A row for each racer of each race
// GET    /<code>/words.csv               One activity: a row for each word that somebody does not yet know

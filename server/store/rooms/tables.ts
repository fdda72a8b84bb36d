import type { Generated } from 'kysely';

/** SQLite has no booleans. */
type Flag = 0 | 1;

export type Closer = 'owner' | 'moderator';

export interface RoomTables {
  rooms: {
    code: string;
    owner_id: number;
    title: string;
    brand_id: string | null;
    is_locked: Generated<Flag>;
    generates_names: Flag;
    hides_leaderboard: Generated<Flag>;
    closed_by: Closer | null;
    /** The page where its game is played, if the arcade has no element for it. */
    link: string | null;
    created_at: number;
    used_at: number;
    /** The last numbers that it gave out. */
    last_activity: Generated<number>;
    last_race: Generated<number>;
    /** Rises when an activity is added, changed or removed. */
    revision: Generated<number>;
  };
  activities: {
    room: string;
    id: number;
    title: string;
    game: string;
    rules: number;
    board: string;
    has_score: Flag;
    /** With no `deck_id`, its deck has been deleted. */
    has_deck: Flag;
    deck_id: string | null;
    /** The deck's revision that `options` suit. */
    first_revision: number | null;
    due_at: number | null;
    created_at: number;
    /** JSON: what the owner asked for, from which the options for a later revision follow. */
    wanted: string;
    /** JSON. */
    options: string;
  };
  /** A member is a row of `players` too, so their games are saved, ranked and held as anyone's are. */
  members: {
    player_id: number;
    room: string;
    /** Of the token that joining gave, and of the one that their pass gives, once it has been used. */
    token_hash: string;
    pass_token_hash: string | null;
    /** As it is typed, since the owner prints it. */
    pass: string;
    is_listed: Generated<Flag>;
    has_made_up_name: Generated<Flag>;
    /** Sums over their rows of `room_games`. */
    bytes: Generated<number>;
    finished: Generated<number>;
    quit: Generated<number>;
  };
  /** What a room knows of a game, beside its row of `games`. */
  room_games: {
    game_id: number;
    member_id: number;
    room: string;
    activity: number;
    race: number | null;
    deck_revision: number | null;
    /** Whether it was played to its end. One that the end of its race stopped is quit only if it had earned nothing. */
    is_whole: Flag;
    is_quit: Flag;
    mark: number | null;
    /** Its recording shows what its member knows. */
    has_answers: Flag;
    bytes: number;
    /** JSON: a held game's words, which count once it is released. */
    held_words: string | null;
  };
  /** A cell of the markbook, from a member's first round of an activity. It is kept up as games come in. */
  attainments: {
    member_id: number;
    activity: number;
    finished: Generated<number>;
    quit: Generated<number>;
    done_at: number | null;
    mark: number | null;
  };
  /** How a member did with an entry of a deck, in their latest game that asked it. */
  member_words: {
    member_id: number;
    deck_id: string;
    /** The same in every revision of the deck. */
    entry_id: number;
    activity: number;
    game_id: number;
    is_known: Flag;
  };
  races: {
    room: string;
    number: number;
    activity: number;
    seed: string;
    deck_revision: number | null;
    starts_at: number;
    /** When somebody last played it, to within a minute. */
    active_at: number;
    ended_by: 'owner' | 'racers' | null;
    is_put_away: Generated<Flag>;
    /** The id of the last game that was in when one of the race's was first watched, which showed its deal. */
    shown_after: number | null;
  };
  /** What each racer last reported. It has no foreign key: one member's removal must not fail a whole batch of reports. */
  racers: {
    room: string;
    race: number;
    member_id: number;
    /** The round of their game, once that is in `games`. */
    round: string;
    share: number | null;
    attempts: number | null;
    score: number | null;
    seen_at: number;
  };
}

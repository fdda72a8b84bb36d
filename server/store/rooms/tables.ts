import type { Generated } from 'kysely';

/** SQLite has no booleans. */
type Flag = 0 | 1;

export type Closer = 'owner' | 'moderator';

export interface RoomTables {
  rooms: {
    code: string;
    owner_id: number;
    title: string;
    game: string;
    rules: number;
    board: string;
    /** With no `deck_id`, its deck has been deleted. */
    has_deck: Flag;
    deck_id: string | null;
    brand_id: string | null;
    is_locked: Generated<Flag>;
    generates_names: Flag;
    closed_by: Closer | null;
    /** The page where its game is played, if the arcade has no element for it. */
    link: string | null;
    created_at: number;
    used_at: number;
    /** The latest race's number. With no seed, it has been put away. */
    race: Generated<number>;
    race_seed: string | null;
    race_starts_at: number | null;
    race_is_over: Generated<Flag>;
    /** The id of the last game that was in when one of the race's was first watched, which showed its deal. */
    race_shown_after: number | null;
    /** JSON. */
    options: string;
  };
  /** A member is a row of `players` too, so their games are saved, ranked and held as anyone's are. */
  members: {
    player_id: number;
    room: string;
    token_hash: string;
    /** What their games take. */
    bytes: Generated<number>;
  };
  /**
   * What each member last reported, of their latest race. It has no foreign key: one member's removal must not fail a
   * whole batch of reports.
   */
  racers: {
    room: string;
    member_id: number;
    race: number;
    /** The round of their game, once that is in `games`. */
    round: string;
    share: number | null;
    attempts: number | null;
    score: number | null;
    seen_at: number;
  };
}

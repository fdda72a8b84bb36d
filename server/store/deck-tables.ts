import type { Generated } from 'kysely';

export interface DeckTables {
  decks: {
    id: string;
    owner_id: number;
    /** Of the title and the deck, so that a deck sent twice is stored once. */
    digest: string;
    title: string;
    entries: number;
    bytes: number;
    created_at: number;
    brand_id?: string | null;
    /** A room that played it was deleted while a moderator had it closed. */
    is_hidden?: 0 | 1;
    /** JSON. */
    deck: string;
    /** From 1, and one more at each correction. */
    revision: Generated<number>;
    /** JSON: for each entry, a number that it keeps through corrections. Null stands for their indexes. */
    entry_ids: string | null;
  };
  /** What decks were before they were corrected. */
  deck_revisions: {
    deck_id: string;
    revision: number;
    /** By which a challenge link names its cards. */
    cards_digest: string;
    bytes: number;
    replaced_at: number;
    entry_ids: string | null;
    deck: string;
  };
  media: {
    id: string;
    owner_id: number;
    digest: string;
    type: string;
    bytes: number;
    /** Null while a deck, or a revision that is kept, names it. */
    expires_at: number | null;
  };
  /** Apart from `media`, since SQLite rewrites a whole row to change one column. */
  media_contents: { medium_id: string; content: Uint8Array };
  deck_media: { deck_id: string; revision: number; medium_id: string };
}

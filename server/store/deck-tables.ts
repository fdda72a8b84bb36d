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
    /** JSON. */
    deck: string;
  };
  media: {
    id: string;
    owner_id: number;
    digest: string;
    type: string;
    bytes: number;
    /** Null while a deck names it. */
    expires_at: number | null;
  };
  /** Apart from `media`, since SQLite rewrites a whole row to change one column. */
  media_contents: { medium_id: string; content: Uint8Array };
  deck_media: { deck_id: string; medium_id: string };
}

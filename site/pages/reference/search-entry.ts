/** Something in the reference that the search can lead to. */
export interface SearchEntry {
  readonly url: string;
  readonly title: string;
  /** The page and section that it is in. */
  readonly place: string;
  readonly text: string;
  /** 0 for a page, 1 for a section and 2 for a row. */
  readonly depth: number;
}

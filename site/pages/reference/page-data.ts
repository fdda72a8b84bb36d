// What the build (site/build/reference) hands to the reference's elements.

/** Something in the reference that the search can lead to. */
export interface SearchEntry {
  readonly url: string;
  readonly title: string;
  /** The page and section that it is in. */
  readonly place: string;
  readonly text: string;
  /** Other words for its title. */
  readonly keywords?: string;
  /** The words in its listings. */
  readonly code?: string;
  /** 0 for a page, 1 for a section, 2 for a row and 3 for a phrase. */
  readonly depth: number;
}

/** How an attribute is edited under an example. */
export interface Control {
  readonly name: string;
  readonly isSwitch: boolean;
  readonly choices: readonly string[];
}

export interface TokenRow {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly default: string;
  /** How it follows from other tokens while it is unset, as CSS. */
  readonly follows?: string;
  /** A CSS property that takes such a value. */
  readonly property: string;
}

export interface EditorData {
  readonly sections: readonly { id: string; title: string; rows: readonly TokenRow[] }[];
  /** The tokens that each built-in theme sets. */
  readonly themes: Readonly<Record<string, Record<string, string>>>;
  readonly games: readonly { id: string; label: string; element: string }[];
}

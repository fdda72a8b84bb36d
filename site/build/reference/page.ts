/** A part of a page that has an address of its own. */
export interface Anchor {
  readonly id: string;
  readonly title: string;
  /** What it says, for the search. */
  readonly text?: string;
}

export interface Section extends Anchor {
  /** Its listings, for the search. */
  readonly code?: string;
  readonly rows?: readonly Anchor[];
}

/** What the navigation, the outline and the search know of any page of the reference. */
export interface ReferencePage {
  readonly url: string;
  readonly title: string;
  readonly text: string;
  readonly group: 'Start' | 'Guides' | 'In your code' | 'Games' | 'Parts';
  readonly sections: readonly Section[];
}

export const slug = (title: string): string => (title.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-');

export const sentenceCase = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

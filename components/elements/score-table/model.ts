export interface ScoreColumn {
  /** The field of each row that it shows. */
  readonly key: string;
  readonly label: string;
  /** Where its text sits. The default is `center`. */
  readonly align?: 'start' | 'center' | 'end';
  /** Its cells name their rows. */
  readonly rowHeader?: boolean;
  /** Its header is a button that fires `pairs-sort`. */
  readonly sortable?: boolean;
  /** It is left out when the table is narrow, unless the table is sorted by it. */
  readonly optional?: boolean;
}

/** A cell with a picture or a link. */
export interface RichCell {
  readonly text?: string;
  /** The address of a picture. */
  readonly image?: string;
  readonly href?: string;
  /** What screen readers say for the picture or the link. */
  readonly label?: string;
  /** A name by which a page can style its text, with `::part()`. */
  readonly part?: string;
}

export type ScoreCell = string | number | RichCell | null | undefined;
export type ScoreRow = Readonly<Record<string, ScoreCell>>;

import { isRecord } from '../../rules/game.js';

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
}

export type ScoreCell = string | number | RichCell | null | undefined;
export type ScoreRow = Readonly<Record<string, ScoreCell>>;

export function listProblem(name: string, list: unknown, fields: readonly string[] = []): string | undefined {
  if (!Array.isArray(list)) return `The ${name} must be a list.`;
  const faulty = list.findIndex(
    (item) => !isRecord(item) || fields.some((field) => typeof item[field] !== 'string'),
  );
  if (faulty < 0) return undefined;
  return `Item ${faulty + 1} of the ${name} must be an object${fields.length ? ` with ${fields.join(' and ')}` : ''}.`;
}

/** Whether following a link would go to a page rather than run a script. */
export function isPageAddress(href: string): boolean {
  try {
    return /^(https?|mailto):$/.test(new URL(href, 'https://page.invalid/').protocol);
  } catch {
    return false;
  }
}

/** What a sheet shows. Its hidden cells are empty. */
export interface Sheet {
  readonly name: string;
  readonly records: string[][];
  /** The numbers of the rows with a date. A spreadsheet makes one of `1/2`, and keeps no trace of what was typed. */
  readonly dated: number[];
}

export interface Workbook {
  readonly sheets: readonly Sheet[];
  /** Whether a hidden sheet, row or column was left out. */
  readonly hasHidden: boolean;
}

/** Thrown for a workbook that would take too long to read, or too much memory. */
export class TooLarge extends Error {}

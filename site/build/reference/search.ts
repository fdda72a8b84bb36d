import type { ReferencePage } from './page.js';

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

/** An entry for each page, section and row. A token is found in the editor, not under each element that uses it. */
export function searchEntries(pages: readonly ReferencePage[]): SearchEntry[] {
  return pages.flatMap(({ url, title: page, group, text, sections }): SearchEntry[] => [
    { url, title: page, place: group, text, depth: 0 },
    ...sections.flatMap(({ id, title, text = '', rows = [] }) => [
      { url: `${url}#${id}`, title, place: page, text, depth: 1 },
      ...(id === 'tokens' ? [] : rows).map((row) => ({
        url: `${url}#${row.id}`,
        title: row.title,
        place: `${page} · ${title}`,
        text: row.text ?? '',
        depth: 2,
      })),
    ]),
  ]);
}

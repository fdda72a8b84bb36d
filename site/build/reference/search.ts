import type { SearchEntry } from '../../pages/reference/page-data.js';
import type { ReferencePage } from './page.js';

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

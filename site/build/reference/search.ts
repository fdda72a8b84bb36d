import type { SearchEntry } from '../../pages/reference/page-data.js';
import type { ReferencePage } from './page.js';
import { otherWordsFor } from './vocabulary.js';

const distinctWords = (code = ''): string => [...new Set(code.match(/[a-z]{3,}/gi))].join(' ');

/** An entry for each page, section and row. A token is found in the editor, not under each element that uses it. */
export function searchEntries(pages: readonly ReferencePage[]): SearchEntry[] {
  const entries = pages.flatMap(({ url, title: page, group, text, sections }): SearchEntry[] => [
    { url, title: page, place: group, text, depth: 0 },
    ...sections.flatMap(({ id, title, text = '', code, rows = [] }) => [
      { url: `${url}#${id}`, title, place: page, text, code: distinctWords(code), depth: 1 },
      ...(id === 'tokens' ? [] : rows).map((row) => ({
        url: `${url}#${row.id}`,
        title: row.title,
        place: `${page} · ${title}`,
        text: row.text ?? '',
        depth: id === 'wording' ? 3 : 2,
      })),
    ]),
  ]);
  return entries.map((entry) => ({
    ...entry,
    keywords: entry.depth < 3 ? otherWordsFor(entry.title).join(' ') : '',
  }));
}

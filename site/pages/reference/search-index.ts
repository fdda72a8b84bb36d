import MiniSearch, { type SearchResult } from 'minisearch';
import type { SearchEntry } from './search-entry.js';

/** How much a page, a section and a row count, so that a whole comes before its parts. */
const WEIGHTS = [6, 3, 1];
const EXACT_TITLE_WEIGHT = 10;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
/** Nobody needs to type the prefix of a tag, an event or a token. */
const phraseOf = (text: string): string =>
  wordsOf(text)
    .filter((word) => word !== 'pairs')
    .join();

/** Gives what matches every word of a query, the best first. It forgives an unfinished word and a slip in a long one. */
export function indexEntries(entries: readonly SearchEntry[]): (query: string) => SearchEntry[] {
  const index = new MiniSearch<SearchEntry & { id: number }>({
    fields: ['title', 'place', 'text'],
    tokenize: wordsOf,
    searchOptions: {
      combineWith: 'AND',
      prefix: true,
      fuzzy: (word) => (word.length > 4 ? 1 : 0),
      boost: { title: 3, place: 2 },
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const entryOf = ({ id }: Pick<SearchResult, 'id'>): SearchEntry => entries[id as number] as SearchEntry;

  return (query) => {
    const phrase = phraseOf(query);
    const boostDocument = (id: number): number => {
      const { depth, title } = entryOf({ id });
      return (WEIGHTS[depth] ?? 1) * (phraseOf(title) === phrase ? EXACT_TITLE_WEIGHT : 1);
    };
    return index.search(query, { boostDocument }).map(entryOf);
  };
}

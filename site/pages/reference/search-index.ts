import MiniSearch, { type SearchResult } from 'minisearch';
import type { SearchEntry } from './page-data.js';

/** By depth, so that a page ranks above its sections, and a section above its rows. */
const WEIGHTS = [6, 3, 1];
const EXACT_TITLE_WEIGHT = 10;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
/** Nobody needs to type the prefix of a tag, an event or a token. */
const normalise = (text: string): string =>
  wordsOf(text)
    .filter((word) => word !== 'pairs')
    .join();

/** Gives a search for the entries that match every word, the best first. A word may be unfinished, and a long one may have a typo. */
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
    const wanted = normalise(query);
    const boostDocument = (id: number): number => {
      const { depth, title } = entryOf({ id });
      return (WEIGHTS[depth] ?? 1) * (normalise(title) === wanted ? EXACT_TITLE_WEIGHT : 1);
    };
    return index.search(query, { boostDocument }).map(entryOf);
  };
}

import MiniSearch, { type SearchResult } from 'minisearch';
import type { SearchEntry } from './page-data.js';

/** By depth, so that a page ranks above its sections, and a section above its rows. */
const WEIGHTS = [4, 2, 1, 0.3];
const EXACT_TITLE_WEIGHT = 10;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const FILLERS = new Set(
  'a an and can change do for how i in is make my of on the to use what with'.split(' '),
);
/** Makes one word of a singular and its plural. */
const stem = (word: string): string => word.replace(/(?<=...)(?:(?<=x|sh|ss)es|(?<!s)s)$/, '');
/** Nobody needs to type the prefix of a tag, an event or a token. */
const normalise = (text: string): string =>
  wordsOf(text)
    .filter((word) => word !== 'pairs')
    .join();

/**
 * Gives a search for the entries that match every word, the best first. A word may be unfinished, and a long one may
 * have a typo. Words such as "how" and "the" count only if there are no others.
 */
export function indexEntries(entries: readonly SearchEntry[]): (query: string) => SearchEntry[] {
  const index = new MiniSearch<SearchEntry & { id: number }>({
    fields: ['title', 'keywords', 'place', 'text', 'code'],
    tokenize: wordsOf,
    processTerm: stem,
    searchOptions: {
      combineWith: 'AND',
      prefix: true,
      fuzzy: (word) => (word.length > 4 ? 1 : 0),
      boost: { title: 3, keywords: 4, place: 2, code: 0.3 },
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const entryOf = ({ id }: Pick<SearchResult, 'id'>): SearchEntry => entries[id as number] as SearchEntry;

  return (query) => {
    const wanted = normalise(query);
    const boostDocument = (id: number): number => {
      const { depth, title, keywords = '' } = entryOf({ id });
      // Several words in a row among its keywords are another name for it.
      const isNamed =
        normalise(title) === wanted || (wanted.includes(',') && normalise(keywords).includes(wanted));
      return (WEIGHTS[depth] ?? 1) * (isNamed ? EXACT_TITLE_WEIGHT : 1);
    };
    const telling = wordsOf(query).filter((word) => !FILLERS.has(word));
    return index.search(telling.join(' ') || query, { boostDocument }).map(entryOf);
  };
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { awaited, languageOf, startingLanguage, supply, translated, watchLanguages } from './language.js';
import { formatMessage, formatNumber, type Values } from './message.js';

/** Looks up a phrase and fills in its `{placeholders}`. */
export type Say<Key extends string> = (key: Key, values?: Values) => string;

/** A page's own words for some of an element's phrases. */
export type Wording<Key extends string> = Partial<Record<Key, string>> | null;

type Book<Key extends string> = Readonly<Record<Key, string>>;

/** An element's words: the page's `wording`, else those of its language, else English. */
export class Phrases<Key extends string> implements ReactiveController {
  language = startingLanguage;

  private stopWatching?: () => void;

  /** `books` has the English, under the names that translations go by. If two have a key, the later one is used. */
  constructor(
    private readonly host: ReactiveElement & { readonly wording?: Wording<NoInfer<Key>> },
    private readonly books: Readonly<Record<string, Partial<Book<Key>>>>,
    /** Picks another phrase in place of the one that is asked for. */
    private readonly fit = (key: Key): Key => key,
  ) {
    host.addController(this);
  }

  get english(): Book<Key> {
    return Object.assign({}, ...Object.values(this.books)) as Book<Key>;
  }

  readonly say: Say<Key> = (wanted, values = {}) => {
    const key = this.fit(wanted);
    const { books, language } = this;
    const book = Object.keys(books).findLast((name) => books[name]?.[key] !== undefined) ?? '';
    const own = this.host.wording?.[key] ?? translated(language, book, key);
    // English has English plurals and digits, whatever is round it.
    return formatMessage(String(own ?? books[book]?.[key] ?? key), values, own ? language : 'en');
  };

  /** A figure that stands alone. */
  readonly number = (value: number, options?: Intl.NumberFormatOptions): string =>
    formatNumber(value, this.language, options);

  hostConnected(): void {
    const follow = (): void => {
      const language = languageOf(this.host);
      const coming = supply?.(language, Object.keys(this.books));
      awaited.set(this.host, coming);
      // A game under way goes on in the language that it has, until the next is here.
      if (!coming) this.language = language;
      this.host.requestUpdate();
    };
    follow();
    this.stopWatching = watchLanguages(follow);
  }

  hostDisconnected(): void {
    this.stopWatching?.();
  }
}

import { fallbacksOf, supplyFrom, tellWatchers } from './language.js';

/** After this long, an element stops waiting and shows English until its phrases come. */
const PATIENCE_MS = 3000;

/** The files that there are: `<language>/<game>.js`, and `<language>/common.js` for all other books. */
export interface LocaleFiles {
  readonly languages: readonly string[];
  readonly games: readonly string[];
}

/** Has each language fetched when an element first needs it. `run` runs one of the files. */
export function fetchLanguages(
  { languages, games }: LocaleFiles,
  run: (file: string) => Promise<unknown>,
): void {
  /** A file that has come, failed or taken too long has no promise. */
  const asked = new Map<string, Promise<void> | undefined>();

  function ask(file: string): Promise<void> | undefined {
    if (asked.has(file)) return asked.get(file);
    const coming = new Promise<void>((resolve) => {
      const settle = (): void => {
        clearTimeout(timer);
        asked.set(file, undefined);
        tellWatchers();
        resolve();
      };
      const timer = setTimeout(settle, PATIENCE_MS);
      run(file).then(settle, settle);
    });
    asked.set(file, coming);
    return coming;
  }

  supplyFrom((language, books) => {
    const parts = ['common', ...books.filter((book) => games.includes(book))];
    const coming = languages
      .filter((code) => fallbacksOf(language).includes(code.toLowerCase()))
      .flatMap((code) => parts.flatMap((part) => ask(`${code}/${part}.js`) ?? []));
    return coming.length ? Promise.all(coming) : undefined;
  });
}

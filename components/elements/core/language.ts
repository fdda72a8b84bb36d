// Which language an element is in, and the translations that the page has added.

/** A language's phrases: by the tag or the game that they belong to, and then by key. */
export type Translation = Readonly<Record<string, Readonly<Record<string, string>>>>;

const translations = new Map<string, Translation[]>();
const watchers = new Set<() => void>();
const tellWatchers = (): void => watchers.forEach((watcher) => watcher());
let observer: MutationObserver | undefined;

/** Adds phrases for a language such as `fr` or `pt-BR`. Elements that are in that language change at once. */
export function addLanguage(language: string, translation: Translation): void {
  const code = language.toLowerCase();
  translations.set(code, [translation, ...(translations.get(code) ?? [])]);
  tellWatchers();
}

/** A phrase in a language's region, or else in the language. */
export function translated(language: string, book: string, key: string): string | undefined {
  const code = language.toLowerCase();
  const found = translations.get(code)?.find((translation) => translation[book]?.[key]);
  const broader = code.replace(/-?[^-]*$/, '');
  return found?.[book]?.[key] ?? (broader ? translated(broader, book, key) : undefined);
}

/** The nearest `lang`, through shadow roots. Each root on the way is watched from now on. */
export function languageOf(element: Element): string {
  const root = element.getRootNode();
  observer ??= new MutationObserver(tellWatchers);
  observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  const lang = element.closest('[lang]')?.getAttribute('lang');
  if (!lang && root instanceof ShadowRoot) return languageOf(root.host);
  try {
    return Intl.getCanonicalLocales(lang?.replaceAll('_', '-') || 'en')[0] as string;
  } catch {
    return 'en';
  }
}

/** Calls back whenever an element's language or its phrases may have changed. Gives the way to stop. */
export function watchLanguages(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

// Which language an element is in, and the translations that the page has added.

/** A language's phrases: by the tag or the game that they belong to, and then by key. */
export type Translation = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** A language's code in lower case, and phrases in it. */
type Entry = readonly [code: string, translation: Translation];

/** Global, so that every copy of this module has them all, and a plain script can add some. A later translation replaces an earlier one. */
const entries = ((globalThis as { pairsLanguages?: Entry[] }).pairsLanguages ??= []);
const watchers = new Set<() => void>();
let observer: MutationObserver | undefined;

export const tellWatchers = (): void => watchers.forEach((watcher) => watcher());

/** An element's language until it is in a page. */
export let startingLanguage = 'en';

/** Sets the language in which elements are pre-rendered. On a server they cannot see the `lang` around them. */
export function preRenderIn(language: string): void {
  startingLanguage = language;
}

/** Fetches books in a language. Gives a promise while any is on its way, and tells the watchers before it settles. */
type Supplier = (language: string, books: readonly string[]) => Promise<unknown> | undefined;

export let supply: Supplier | undefined;

/** What each element's phrases are waiting for. */
export const awaited = new WeakMap<Element, Promise<unknown> | undefined>();

export function supplyFrom(supplier: Supplier): void {
  supply = supplier;
  tellWatchers();
}

/** Adds phrases for a language such as `fr` or `pt-BR`. Elements that are in that language change at once. */
export function addLanguage(language: string, translation: Translation): void {
  entries.push([language.toLowerCase(), translation]);
  tellWatchers();
}

const knownFallbacks = new Map<string, readonly string[]>();
const scriptOf = (code: string): string | undefined => new Intl.Locale(code).maximize().script;

function findFallbacks(code: string): string[] {
  const { language, region = '' } = new Intl.Locale(code);
  const script = scriptOf(code) ?? '';
  const broader = [[language, script, region], [language, region], [language, script], [language]]
    .map((parts) => parts.filter(Boolean).join('-'))
    .filter((each) => (scriptOf(each) ?? '') === script);
  return [...new Set([code, ...broader].map((each) => each.toLowerCase()))];
}

/** The codes whose phrases will do for a language, best first, in lower case: `pt` does for `pt-BR`. None is in another script, as `zh` is for `zh-TW`. */
export function fallbacksOf(code: string): readonly string[] {
  if (!code.includes('-')) return [code.toLowerCase()];
  if (!knownFallbacks.has(code)) knownFallbacks.set(code, findFallbacks(code));
  return knownFallbacks.get(code) ?? [];
}

/** A phrase in a language, or else in the nearest of its fallbacks. */
export function translated(language: string, book: string, key: string): string | undefined {
  for (const code of fallbacksOf(language)) {
    const found = entries.findLast(([each, translation]) => each === code && translation[book]?.[key]);
    if (found) return found[1][book]?.[key];
  }
  return undefined;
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

import { tellWatchers } from '../../../components/elements/core/language.js';
import { LANGUAGE, PREFIX } from './say.js';

/**
 * Fetches a book that the page came without: the receipts', or a game's on a page marked `data-any-game`. If it cannot be
 * had, its phrases are in English.
 */
export async function fetchPhrases(book: string): Promise<void> {
  if (!PREFIX) return;
  // From this script's own address, since the static build can be under any path.
  const file = new URL(`../../elements/locales/${LANGUAGE}/${book}.js`, import.meta.url);
  await import(file.href).then(tellWatchers, () => undefined);
}

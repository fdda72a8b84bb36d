import { tellWatchers } from '../../../components/elements/core/language.js';
import { LANGUAGE, PREFIX } from './say.js';

/** A page marked `data-any-game` comes with no game's phrases. If they cannot be had, the game is in English. */
export async function fetchGamePhrases(game: string): Promise<void> {
  if (!PREFIX) return;
  // From this script's own address, since the static build can be under any path.
  const file = new URL(`../../elements/locales/${LANGUAGE}/${game}.js`, import.meta.url);
  await import(file.href).then(tellWatchers, () => undefined);
}

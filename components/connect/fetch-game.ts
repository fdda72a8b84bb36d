import { addScript } from '../elements/core/add-script.js';
import type { GameScript } from '../rules/catalogue.js';
import { BUILT_IN_GAMES } from './games.generated.js';

export const isBuiltIn = (game: string): game is keyof typeof BUILT_IN_GAMES =>
  Object.hasOwn(BUILT_IN_GAMES, game);

/** Given the id of a built-in game, or none for somebody else's. It never rejects. */
type PhraseFetcher = (game?: string) => Promise<unknown>;

let fetchPhrases: PhraseFetcher | undefined;

/** For a page that is sent no game's phrases, and has each game's fetched beside its code. */
export function fetchPhrasesWith(fetcher: PhraseFetcher): void {
  fetchPhrases = fetcher;
}

/**
 * Fetches the code of one game alone, and gives its tag. Somebody else's game has an `element`, which comes from the
 * arcade at the address `arcade`.
 */
export async function fetchGame(
  game: string,
  element: GameScript | undefined,
  arcade: string,
): Promise<string> {
  const own = isBuiltIn(game) ? BUILT_IN_GAMES[game] : undefined;
  const tag = own?.tag ?? element?.tag ?? '';
  const fetchCode = (): unknown =>
    own?.load() ?? (element && addScript(new URL(element.script, arcade).href));
  await Promise.all([customElements.get(tag) ?? fetchCode(), fetchPhrases?.(own && game)]);
  if (!customElements.get(tag)) throw new Error(`No script defines the element of "${game}".`);
  return tag;
}

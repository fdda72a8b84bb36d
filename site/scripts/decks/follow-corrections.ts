import type { GameElement } from '../../../components/kit/index.js';
import type { StoredDeck } from '../../../components/protocol/decks.js';

/** On a slow network the game starts with the cards that it has. It is less than the kit waits before it says so. */
const PATIENCE_MS = 1500;

/**
 * Looks for a correction to a stored deck as each game is about to start. `use` gives it to the element, and the game
 * then starts with it. With no network, the game has the cards that it had.
 */
export function followCorrections(
  game: GameElement,
  { revision }: Pick<StoredDeck, 'revision'>,
  fetchDeck: () => Promise<StoredDeck>,
  use: (latest: StoredDeck) => unknown,
): void {
  let isStartingAgain = false;

  async function look(): Promise<undefined> {
    const latest = await fetchDeck().catch(() => undefined);
    if (!latest || (latest.revision ?? 1) <= (revision ?? 1)) return;
    revision = latest.revision;
    await use(latest);
    if (!game.isStarting) return;
    game.quit();
    isStartingAgain = true;
    game.start();
    isStartingAgain = false;
  }

  game.addEventListener('pairs-start', (event) => {
    if (isStartingAgain) return;
    const waited = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    event.respondWith(Promise.race([look(), waited]));
  });
}

import { arcade } from '#arcade';
import type { Settings } from '../../components/internal/events.js';
import { store, storedRecord } from '../../components/internal/storage.js';

interface Configurable extends HTMLElement {
  get settings(): Settings;
  set settings(changes: Partial<Settings>);
}

/**
 * Keeps a game's settings on the server. They are fetched on the first visit after a login and not again, so that
 * later visits make no request before play.
 */
export function syncSettings(element: Configurable, game: string): void {
  const { player, online } = arcade;
  if (!player || !online) return;
  const key = `${arcade.storagePrefix}${game}:synced`;
  const note = (isSent: boolean): unknown => store(key, { since: player.since, isSent });
  const ignore = (): void => undefined;
  let isChanged = false;
  // One at a time, or a quick second change could arrive first.
  let queue: Promise<unknown> = Promise.resolve();
  const send = (): void => {
    isChanged = true;
    note(false);
    queue = queue.then(async () => {
      const { settings } = element;
      await online.saveSettings(game, settings).then(() => note(settings === element.settings), ignore);
    });
  };
  element.addEventListener('pairs-settings', send);

  const { since, isSent } = storedRecord(key);
  if (since !== player.since) {
    online.settings(game).then((saved) => {
      if (isChanged) return;
      // A new player keeps what they chose as a guest.
      if (!saved) return send();
      element.settings = saved;
      note(true);
    }, ignore);
  } else if (!isSent) {
    send();
  }
}

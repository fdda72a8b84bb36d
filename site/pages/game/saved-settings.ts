import { arcade } from '#arcade';
import type { GameElement, Settings } from '../../../components/kit/index.js';
import { store, storedRecord } from '../../../components/elements/core/storage.js';
import { ownKey } from '../../scripts/players/belongings.js';
import { checkIn, onCheckIn } from '../../scripts/players/presence.js';

/** A visit this soon after the last takes the settings as they are, and so makes no request before play. */
const FRESH_MS = 10 * 60 * 1000;

/**
 * Keeps a game's settings with the profile. Only what the player changes is sent, so one device never undoes
 * another's choice. Gives a function that sends at once whatever is still unsent.
 */
export function syncSettings(element: GameElement, game: string): () => Promise<void> {
  const { player, online } = arcade;
  if (!player || !online) return () => Promise.resolve();
  /** What `unsent` holds, for when storage is blocked. */
  let changed: Settings = {};
  let changedAt = 0;
  // One at a time, or a quick second change could arrive first.
  let queue = Promise.resolve();

  const unsent = (): Settings => ({ ...(storedRecord(ownKey(`${game}:unsent`)) as Settings), ...changed });
  const keepUnsent = (changes: Settings): unknown => store(ownKey(`${game}:unsent`), (changed = changes));

  function take(saved: Settings): void {
    element.settings = { ...saved, ...unsent() };
    store(ownKey(`${game}:synced`), { since: player?.since, at: Date.now() });
  }

  const send = async (): Promise<void> => {
    const sent = unsent();
    if (!Object.keys(sent).length) return;
    const saved = await online.changeSettings(game, sent);
    keepUnsent(Object.fromEntries(Object.entries(unsent()).filter(([name, value]) => sent[name] !== value)));
    changedAt = performance.now();
    take(saved);
  };

  function save(changes: Settings): void {
    keepUnsent({ ...unsent(), ...changes });
    queue = queue.then(send).catch(() => undefined);
  }

  element.addEventListener('pairs-settings', ({ changes }) => save(changes));
  onCheckIn(({ settings: { [game]: saved } }, { hasChanged, askedAt }) => {
    if (hasChanged || askedAt < changedAt) return;
    if (saved) take(saved);
    // A new player keeps what they chose as a guest.
    save(saved ? {} : element.settings);
  });

  const { since, at } = storedRecord(ownKey(`${game}:synced`));
  if (since === player.since && Date.now() - Number(at) < FRESH_MS) save({});
  else void checkIn();
  return send;
}

// Keeps each game's settings with the profile. Only what the player changes is sent, so a default is never uploaded and
// one device never undoes another's choice. A guest's changes wait, and are sent once they have registered.
import { arcade } from '#arcade';
import type { GameElement, Settings } from '../../../components/kit/index.js';
import { pickVersion } from '../../../components/rules/recording.js';
import { playerStorage } from './player-storage.js';
import { onSession } from './session.js';

const UNSENT = ':unsent';

/** The elements that show each game's settings. */
const shown = new Map<string, GameElement>();
/** When the server last took a change, by `performance.now()`. An answer to an earlier check does not have it. */
let sentAt = -Infinity;
let queue = Promise.resolve();

const unsent = (game: string): Settings => playerStorage.record(game + UNSENT) as Settings;

function show(game: string, saved?: Settings): void {
  const element = shown.get(game);
  if (element && saved) element.settings = { ...saved, ...unsent(game) };
}

/** Sends at once all that is unsent, of every game. */
export async function sendSettings(): Promise<void> {
  const { player, online } = arcade;
  if (!player || !online) return;
  for (const name of playerStorage.names().filter((each) => each.endsWith(UNSENT))) {
    const game = name.slice(0, -UNSENT.length);
    const sent = unsent(game);
    const saved = Object.keys(sent).length ? await online.changeSettings(game, sent) : undefined;
    const left = Object.entries(unsent(game)).filter(([setting, value]) => sent[setting] !== value);
    playerStorage.set(name, left.length ? Object.fromEntries(left) : undefined);
    if (saved) sentAt = performance.now();
    show(game, saved);
  }
}

/** One at a time, or a quick second change could arrive first. What fails stays unsent for the next time. */
export function sendSettingsInTurn(): void {
  queue = queue.then(sendSettings).catch(() => undefined);
}

export function syncSettings(element: GameElement): void {
  const { game } = pickVersion((element.constructor as typeof GameElement).game.versions);
  shown.set(game, element);
  element.addEventListener('pairs-settings', ({ changes }) => {
    playerStorage.set(game + UNSENT, { ...unsent(game), ...changes });
    sendSettingsInTurn();
  });
  onSession(
    ({ settings }, { hasChanged, askedAt }) => hasChanged || askedAt < sentAt || show(game, settings[game]),
  );
}

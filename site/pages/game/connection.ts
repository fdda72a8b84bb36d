// Whether the arcade can be reached, which a player is told before they start a game.
import { arcade } from '#arcade';
import type { GameElement } from '../../../components/kit/index.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import { sayFrom } from '../../scripts/page/say.js';
import { checkSession, onSession } from '../../scripts/players/session.js';
import english from './phrases.json' with { type: 'json' };

const say = sayFrom('game', english);
const listeners = new Set<() => void>();

export let isOffline = false;

/** Calls back whenever `isOffline` changes. */
export const onConnection = (listener: () => void): void => void listeners.add(listener);

export function setOffline(value: boolean): void {
  if (value === isOffline) return;
  isOffline = value;
  for (const listener of listeners) listener();
}

/** The static build has no server to lose, and ranks every game. */
export function watchConnection(game: GameElement): void {
  if (!arcade.online) return;
  let state: GameElement['state'] | 'starting' = game.state;
  /** A game that has been started without its round says so itself. */
  let isNews = false;
  function update(): void {
    if (state === 'starting') isNews = false;
    if (isNews && (state === 'idle' || state === 'over')) showNotice('offline', say('offline'));
    else clearNotice('offline');
  }
  onConnection(() => {
    isNews = isOffline;
    update();
  });
  game.addEventListener('pairs-state', ({ detail }) => {
    state = detail;
    update();
  });

  const check = async (): Promise<void> => setOffline(!(await checkSession()));
  onSession(() => setOffline(false));
  addEventListener('online', () => void check());
  addEventListener('offline', () => setOffline(true));
  // A page that the service worker has kept has heard nothing from the server yet.
  if ('either' in document.body.dataset) void check();
}

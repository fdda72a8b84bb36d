import type { RoomLoader } from './room-loader.js';

/** What has the game's place. */
export type Screen =
  | 'no-room'
  | 'opening'
  | 'not-opened'
  | 'closed'
  | 'no-game'
  | 'join'
  | 'loading-game'
  | 'countdown'
  | 'invitation'
  | 'game';

export function screenOf(loader?: RoomLoader): Screen {
  if (!loader) return 'no-room';
  if (!loader.session) return loader.fault ? 'not-opened' : 'opening';
  const { settings, game, current } = loader.session;
  if (settings.isClosed) return 'closed';
  if (game?.fault) return 'no-game';
  if (!current) return 'join';
  if (!game?.element) return 'loading-game';
  if (!current.race.isOpen) return 'game';
  if (current.race.isEntering) return 'countdown';
  return game.isBusy ? 'game' : 'invitation';
}

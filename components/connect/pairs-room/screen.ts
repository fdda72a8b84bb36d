import type { Connection } from './connection.js';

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

export function screenOf(connection?: Connection): Screen {
  if (!connection) return 'no-room';
  const { visit, fault, gameFault } = connection;
  if (!visit) return fault ? 'not-opened' : 'opening';
  if (visit.settings.isClosed) return 'closed';
  if (gameFault) return 'no-game';
  if (!visit.seat) return 'join';
  if (!visit.game) return 'loading-game';
  const { race } = visit.seat;
  if (!race.isOpen || race.isPlaying) return 'game';
  return race.isEntering ? 'countdown' : 'invitation';
}

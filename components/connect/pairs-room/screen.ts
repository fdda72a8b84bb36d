import type { RoomLoader } from './room-loader.js';

/** What has the game's place. */
export type Screen =
  | 'no-room'
  | 'opening'
  | 'not-opened'
  | 'closed'
  | 'no-game'
  | 'join'
  | 'pass'
  | 'loading-activities'
  | 'activities'
  | 'no-deck'
  | 'loading-game'
  | 'countdown'
  | 'invitation'
  | 'game';

export function screenOf(loader?: RoomLoader): Screen {
  if (!loader) return 'no-room';
  if (!loader.session) return loader.fault ? 'not-opened' : 'opening';
  const { settings, hasSeveral, activityId, activity, form, current } = loader.session;
  const game = activity?.game;
  if (settings.isClosed) return 'closed';
  if (game?.fault && (current || !hasSeveral)) return 'no-game';
  if (!current) return form?.pass ? 'pass' : 'join';
  if (activityId === undefined) return current.activities.all ? 'activities' : 'loading-activities';
  if (activity?.details.hasLostDeck) return 'no-deck';
  const isRaceHere = current.race.isOpen && current.race.activityId === activityId;
  if (isRaceHere && current.race.isEntering) return 'countdown';
  if (!game?.element) return !activity && loader.fault ? 'not-opened' : 'loading-game';
  return isRaceHere && !game.isBusy ? 'invitation' : 'game';
}

// The entry `pairs-elements/classes`: every class and type, with nothing registered.
export * from './classes.generated.js';
export type { Clock } from './elements/core/clock.js';
export {
  type Leader,
  PairsLeaderboardEvent,
  PairsMoveEvent,
  PairsOverEvent,
  PairsSettingsEvent,
  PairsStartEvent,
} from './kit/events.js';
export type { GameState } from './kit/game.js';
export type { Recording } from './rules/game.js';

// The entry `pairs-elements/classes`: every class and type, with nothing registered.
export * from './classes.generated.js';
export type { Clock } from './platform/clock.js';
export {
  PairsLeaderboardEvent,
  PairsMoveEvent,
  PairsOverEvent,
  PairsSettingsEvent,
  PairsStartEvent,
  PairsStateEvent,
} from './kit/events.js';
export type { GameState } from './kit/game.js';
export type { Leader } from './rules/boards.js';
export type { GameOutcome, Recording } from './rules/game.js';
export type { Round } from './rules/round.js';

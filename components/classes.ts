// The entry `pairs-elements/classes`: every class and type, with nothing registered.
export * from './classes.generated.js';
export type { Clock } from './internal/clock.js';
export { PairsMoveEvent, PairsOverEvent, PairsSettingsEvent, PairsStartEvent } from './internal/events.js';
export type { GameState } from './internal/game-element.js';
export type { Recording } from './rules/game.js';

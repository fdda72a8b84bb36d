// The entry `pairs-elements/kit/testing`. It is tied to no test framework.
export { checkGame, type CheckOptions } from './check-game.js';
export { FakeClock } from './fake-clock.js';

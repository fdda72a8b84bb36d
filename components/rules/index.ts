// The entry `pairs-elements/rules`.
export { formatTime } from './boards.js';
export type { Deck, DeckEntry, DeckFace } from './deck.js';
export { faceSvg } from './faces/art.js';
export { type Face, faceCode, readFace } from './faces/face.js';
export {
  advance,
  type Board,
  type GameOutcome,
  IllegalMove,
  isRecord,
  type Move,
  type Outcome,
  type Phase,
  type Progress,
  type Recording,
  replay,
  type Rules,
  TIMEOUT,
} from './game.js';
export { cardState, isCleared, layTable, type Table, turnBackTime, turnCard } from './matching.js';
export { checkNickname, type NicknameCheck } from './nickname.js';
export type { Level } from './pairs/levels.js';
export { createRandom, type Random } from './random.js';
export { findRules } from './registry.js';

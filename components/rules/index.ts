// The entry `pairs-elements/rules`.
export { formatTime } from './boards.js';
export { type Deck, type DeckEntry, type DeckFace, facesOf, noteOf } from './deck.js';
export { faceSvg } from './faces/art.js';
export { type Face, faceCode, readFace } from './faces/face.js';
export {
  advance,
  type Answer,
  type Board,
  type EntryMisses,
  type GameOutcome,
  IllegalMove,
  isRecord,
  MOST_TEXT,
  type Move,
  type OptionChoice,
  type Outcome,
  type Phase,
  type Progress,
  type Recording,
  replay,
  type Rules,
  TIMEOUT,
  type Wanted,
} from './game.js';
export { cardState, isCleared, layTable, type Table, turnBackTime, turnCard } from './matching.js';
export { missedEntries } from './missed.js';
export { checkNickname, type NicknameCheck } from './nickname.js';
export { fitOptions } from './options.js';
export type { Level } from './pairs/levels.js';
export { createRandom, type Random } from './random.js';
export { findRules } from './registry.js';

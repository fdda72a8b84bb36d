// The entry `pairs-elements/rules`. All that is exported here is promised to keep working.
export { faceSvg } from './faces/art.js';
export { type Face, faceCode, readFace } from './faces/face.js';
export {
  type Board,
  IllegalMove,
  type Move,
  type Outcome,
  type Recording,
  replay,
  type Rules,
} from './game.js';
export { checkNickname, type NicknameCheck } from './nickname.js';
export type { Level } from './pairs/levels.js';
export { findRules } from './registry.js';

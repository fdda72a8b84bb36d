// The entry `pairs-elements/kit`. Our own games are built from these alone.
export type { Clock } from '../platform/clock.js';
export { PairsEvent } from '../elements/core/event.js';
export { HELP, icon, PAUSE, PLAY, SOUND_OFF, SOUND_ON } from '../elements/core/icons.js';
export { addLanguage, preRenderIn, type Translation } from '../elements/core/language.js';
export type { Say } from '../elements/core/phrases.js';
export type { Leader } from '../rules/boards.js';
export type { Round } from '../rules/round.js';
export { css, cssWith } from '../styles/css.js';
export type { Sentence } from './controllers/announcer.js';
export { type Dialog, type Question, RESTART } from './controllers/dialogs.js';
export type { Keys } from './controllers/key-handler.js';
export { MediaLoader } from './controllers/media-loader.js';
export type { Play } from './controllers/play.js';
export { type Kept, readCount, readTop, type Records, topWithBest } from './controllers/records.js';
export { type Saved, SaveSlot } from './controllers/saves.js';
export { SharedBoard } from './controllers/shared-board.js';
export type { Sound } from './controllers/sound.js';
export {
  type Action,
  actions,
  button,
  helpButton,
  iconButton,
  LEADING,
  muteButton,
  pauseButton,
} from './controls/buttons.js';
export { type Cabinet, cabinet, type Counter } from './controls/cabinet.js';
export { cabinetStyles } from './controls/cabinet.styles.js';
export { logo, titleArt } from './controls/branding.js';
export { type CardFace, cardTable } from './controls/cards.js';
export { chooseCounters } from './controls/counters.js';
export { describeFace, FACE_ENGLISH, headArt } from './controls/faces.js';
export { radios, toggle } from './controls/fields.js';
export { leaderTable } from './controls/leaders.js';
export { finalScore, modeNote, type Result, resultScreen } from './controls/result.js';
export { DeckGameElement } from './deck-game-element.js';
export { type DeckCards, DeckPlay, type DeckPlayer } from './deck-play/deck-play.js';
export { defineGame } from './define-game.js';
export {
  PairsLeaderboardEvent,
  PairsMoveEvent,
  PairsOverEvent,
  PairsRequestEvent,
  PairsSettingsEvent,
  PairsStartEvent,
  PairsStateEvent,
} from './events.js';
export { GameElement } from './game-element.js';
export type {
  Change,
  FixedSettings,
  Game,
  GameState,
  NextChange,
  PhraseOf,
  Reaction,
  Scene,
  Settings,
} from './game.js';
export { hertz, type Note, run, type Tune } from './notes.js';
export { Speech, type VoiceStatus } from './speech/speech.js';

import { DIALOG_ENGLISH } from '../elements/pairs-dialog/phrases.js';

/** The phrases that every game has. */
export const GAME_ENGLISH = {
  ...DIALOG_ENGLISH,
  mute: 'Mute',
  unmute: 'Unmute',
  unranked: 'Unranked',
  unrankedBecause: '{unranked}: {reason}',
  whyNoBoard: 'no leaderboard here',
  whyFixedDeal: 'the deal is fixed',
  whyOptions: 'not the ranked rules',
  whyNoRound: 'no answer from the arcade',
  whyNoWait: 'you chose not to wait',
  slowStart: 'The arcade is slow to answer.',
  playUnranked: 'Play unranked now',
  keepPlaying: 'Keep playing',
};

export type GamePhrase = keyof typeof GAME_ENGLISH;

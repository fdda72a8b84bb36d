import type { Question } from '../../kit/question.js';
import type { PairsState } from '../../rules/pairs/rules.js';
import type { BoardPhrase } from './phrases.js';

export const END: Question<BoardPhrase> = { heading: 'endAsk', warning: 'endWarning', yes: 'endYes' };

export const RESTART: Question<BoardPhrase> = {
  heading: 'restartAsk',
  warning: 'restartWarning',
  yes: 'restartYes',
};

/** Whether a card has been turned on this level, and some are still to be matched. */
export const isMidLevel = ({ table }: PairsState): boolean =>
  table.attempts + table.open.length > 0 && table.matched.length < table.cards.length;

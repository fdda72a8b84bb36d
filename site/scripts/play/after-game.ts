import type { Recording } from '../../../components/rules/game.js';
import type { PairsOptions } from '../../../components/rules/pairs/rules.js';
import { shareChallenge } from '../challenge/share.js';
import { create, find } from '../page/dom.js';
import { showReview } from '../games/pairs/review.js';
import { say } from './say.js';

const button = (text: string, onclick: () => unknown): HTMLElement =>
  create('button', { className: 'button quiet', onclick }, text);

/** Adds the challenge, and for Pairs the review, to the controls of a game that has ended. */
export function offerExtras(recording: Recording): void {
  const review = button(say('review'), () => showReview(recording as Recording<PairsOptions>));
  const challenge = button(say('challenge'), () => shareChallenge(recording));
  // A game with a deck has a review of its own.
  const hasReview = recording.game === 'pairs' && !recording.deck;
  find('.extras').replaceChildren(...(hasReview ? [review] : []), challenge);
}

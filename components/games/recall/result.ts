import { html, nothing } from 'lit';
import { button, finalScore, type Result } from '../../kit/index.js';
import { type DeckEntry, noteOf } from '../../rules/index.js';
import { setOf } from '../../rules/recall/faces.js';
import { markOf, type RecallState, rightIn } from '../../rules/recall/rules.js';
import { lantern, lanterns } from './art.js';
import { openFace } from './face.js';
import type { RecallScene } from './game.js';

const GOOD = 0.6;

export function ratingOf(state: RecallState): 'perfect' | 'good' | 'keepGoing' {
  const share = rightIn(state).length / state.entries.length;
  return share === 1 ? 'perfect' : share >= GOOD ? 'good' : 'keepGoing';
}

export const tally = (state: RecallState, { say }: RecallScene): string =>
  say('firstTime', { right: rightIn(state).length, entries: state.entries.length });

function review({ deck, missed }: RecallState): unknown {
  const item = (entry: number): unknown => {
    const note = noteOf(deck[entry] as DeckEntry);
    return html`<li>
      ${setOf(deck, entry).map((face) => html`<span class="shown">${openFace(face)}</span>`)}
      ${note ? html`<p class="hint" dir="auto" translate="no">${note}</p>` : nothing}
    </li>`;
  };
  return html`<ul class="review">
    ${missed.map(item)}
  </ul>`;
}

export function result(state: RecallState, scene: RecallScene, hasMenu: boolean): Partial<Result> {
  const { say, number, dialogs, start, quit } = scene;
  const mark = markOf(state);
  const rating = ratingOf(state);
  const showReview = (): void => dialogs.open({ name: 'review', body: () => review(state) });
  return {
    art: lantern(rating === 'keepGoing' ? 'calm' : 'glad'),
    heading: say(rating),
    summary: html`<p>${tally(state, scene)}</p>`,
    details: html`<div class="festival">
      ${lanterns(state)}
      ${mark === undefined ? nothing : html`<p class="mark" part="mark">${number(mark, { style: 'percent' })}</p>`}
      <p class="figures">
        ${state.options.ask === 'learn' ? nothing : html`<span>${finalScore(scene, state)}</span>`}
        <span>${say('bestStreak', { streak: state.bestStreak })}</span>
      </p>
    </div>`,
    buttons: [
      button(say('playAgain'), start),
      state.missed.length ? button(say('review'), showReview) : nothing,
      hasMenu ? button(say('menu'), quit) : nothing,
    ],
  };
}

// What the dialogs hold.
import { html, nothing } from 'lit';
import type { SimonState } from '../../rules/simon/rules.js';
import { correction } from './commentary.js';
import { scoreline } from './hub.js';
import { expectedPad, type PadLook } from './scene.js';
import { colourOf, COLOURS, singer } from './singers.js';
import type { SimonSay } from './phrases.js';

/** Each is also the phrase for its heading. */
export type DialogName = 'menu' | 'settings' | 'scores' | 'help' | 'feedback' | 'over';

const HAND = html`<svg class="hand" viewBox="0 0 24 24">
  <path d="M8 3a2 2 0 0 1 4 0v6l6 1q3 1 3 4l-1 5q-1 3-4 3h-4q-2 0-3-2l-5-6q0-3 4-1z" />
</svg>`;

function step(phrase: 'helpWatch' | 'helpRepeat', look: PadLook, say: SimonSay): unknown {
  const tiles = COLOURS.map((colour) => {
    const own = colour === 'red' ? look : 'resting';
    return html`<span class="pad ${colour} ${own}">${singer(colour, own, look !== 'lit')}</span>`;
  });
  return html`<li>
    <div class="pads" aria-hidden="true">${tiles} ${look === 'lit' ? nothing : HAND}</div>
    <div>
      <h3>${say(phrase)}</h3>
      <p>${say(`${phrase}Text`)}</p>
    </div>
  </li>`;
}

export function help(say: SimonSay): unknown {
  return html`<ol class="steps">
      ${step('helpWatch', 'lit', say)} ${step('helpRepeat', 'pressed lit', say)}
    </ol>
    <p class="hint">${say('helpKeys')}</p>`;
}

export function highScores(scores: readonly number[], say: SimonSay): unknown {
  return html`<div class="scores">
    <div>
      <h3 id="top-scores">${say('topScores')}</h3>
      <ol class="top" aria-labelledby="top-scores">
        ${scores.map((points) => html`<li class=${points ? 'taken' : ''}>${points}</li>`)}
      </ol>
    </div>
    <slot name="scores"></slot>
  </div>`;
}

export function result(game: SimonState, isNewBest: boolean, say: SimonSay, playAgain: unknown): unknown {
  const colour = colourOf(expectedPad(game));
  return html`<div class="result">
    <div class="verdict" tabindex="-1" data-focus>
      <span class="pad lit ${colour}">${singer(colour, 'resting', true)}</span>
      <div>
        ${scoreline(game.points, say)} ${isNewBest ? html`<p class="best">${say('newBest')}</p>` : nothing}
      </div>
      <p class="hint">${correction(game, say)}</p>
    </div>
    <div class="closing"><slot name="actions"></slot>${playAgain}</div>
  </div>`;
}

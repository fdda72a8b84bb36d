// The circle in the middle of the pads.
import { html, nothing } from 'lit';
import type { SimonState } from '../../rules/simon/rules.js';
import { cueAt } from './cues.js';
import type { SimonScene } from './game.js';

/** The ring round the circle, which fills as the sequence is repeated. */
function progressRing({ steps, repeated }: SimonState['sequence']): unknown {
  return html`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle cx="50" cy="50" r="47" pathLength="1" stroke-dasharray="${repeated / steps.length} 1" />
  </svg>`;
}

export function scoreline(points: number, { say, number }: SimonScene): unknown {
  return html`<p class="score" part="score"><b>${number(points)}</b> <span>${say('points')}</span></p>`;
}

/** The score, and whose turn it is. */
export function readout(state: SimonState, scene: SimonScene): unknown {
  const { time, say } = scene;
  const { sequence, points, level } = state;
  const cue = cueAt(state, time);
  if (cue === 'levelUp') {
    return html`<div class="burst"></div>
      <h2 class="title level-up">${say('level', { level })}</h2>
      <p class="cue">${say(cue)}</p>`;
  }
  const progress = say('progress', { repeated: sequence.repeated, length: sequence.steps.length });
  return html`${sequence.repeated ? progressRing(sequence) : nothing}
    <h2 class="cue ${cue}">${say(cue)}</h2>
    ${scoreline(points, scene)}
    <p class="progress">${cue === 'turn' ? progress : nothing}</p>`;
}

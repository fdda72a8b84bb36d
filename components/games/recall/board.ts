import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, LEADING } from '../../kit/index.js';
import { canSwitch, type RecallState } from '../../rules/recall/rules.js';
import { lanterns } from './art.js';
import { card } from './card.js';
import { choices } from './choices.js';
import { isRevealed } from './conceal.js';
import { keepFocus, type View } from './face.js';
import { typing } from './typing.js';

function footer(state: RecallState, { scene }: View): unknown {
  const { say, move, isReplay } = scene;
  const isTyped = state.question.way === 'type';
  if (isReplay) return nothing;
  if (isRevealed(state)) return isTyped ? nothing : html`${button(say('next'), () => move('next'), LEADING)}`;
  return keyed(
    isTyped,
    html`${button(say('pass'), () => move('pass'))}
    ${canSwitch(state) ? button(say(isTyped ? 'pick' : 'write'), () => move('switch')) : nothing}`,
  );
}

/** In a toolbar, screen readers pass the choices' keys on. */
export function board(state: RecallState, view: View, findBox: () => HTMLInputElement): unknown {
  const { question, turn, verdict } = state;
  // The card is new at each move, so that it animates.
  const moment = `${turn} ${Boolean(verdict)}`;
  return html`<div class="quiz ${question.way}" role="toolbar" aria-label=${view.scene.say('question')}>
    ${lanterns(state)} ${keyed(moment, card(state, view))}
    ${question.way === 'choose' ? choices(state, view) : nothing}
    ${question.way === 'type' ? typing(state, view, findBox) : nothing}
    <div class="actions" @mousedown=${question.way === 'type' ? keepFocus : nothing}>
      ${footer(state, view)}
    </div>
  </div>`;
}

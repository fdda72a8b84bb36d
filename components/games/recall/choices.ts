import { html, nothing } from 'lit';
import { icon } from '../../kit/index.js';
import type { DeckFace } from '../../rules/index.js';
import type { RecallState } from '../../rules/recall/rules.js';
import { followArrows } from './arrows.js';
import { CROSS, TICK } from './art.js';
import { shownChoices } from './conceal.js';
import { listenButton, openFace, type View } from './face.js';

/** Longer choices are set one under another. */
const LONGEST_BESIDE = 24;

/** The group keeps the focus from one question to the next, since a screen reader is slow to follow it elsewhere. */
export function choices(state: RecallState, view: View): unknown {
  const { question, verdict } = state;
  const { scene, media } = view;
  const faces = shownChoices(state, scene).map((face) => media.available(face));
  const choice = (face: DeckFace, index: number): unknown => {
    const isRight = question.choices[index]?.entry === question.entry;
    const result = verdict && (isRight ? 'right' : verdict.choice === index ? 'wrong' : 'other');
    const sign = result === 'right' ? icon(TICK) : result === 'wrong' ? icon(CROSS) : scene.number(index + 1);
    return html`<div class="offer ${result ?? 'open'}">
      <button
        class="choice"
        part="choice"
        ?disabled=${Boolean(verdict) || scene.isReplay}
        @click=${() => scene.move('choose', index)}
      >
        ${openFace(face)}
      </button>
      <span class="key" aria-hidden="true">${sign}</span>
      ${face.audio ? listenButton(face, view, scene.say('listenTo', { name: index + 1 })) : nothing}
    </div>`;
  };
  const onKey = (event: KeyboardEvent): void => {
    const goesOn = verdict && event.target === event.currentTarget && ['Enter', ' '].includes(event.key);
    // eslint-disable-next-line tscompat/tscompat -- Where a held key is not marked, it goes on as if pressed again.
    if (goesOn && !event.repeat) scene.move('next');
    followArrows(event);
  };
  const isLong = faces.some(({ text = '' }) => text.length > LONGEST_BESIDE);
  return html`<div
    class="choices ${isLong ? 'long' : ''}"
    role="group"
    aria-label=${scene.say('choices')}
    tabindex="-1"
    ?data-focus=${!verdict}
    @keydown=${onKey}
  >
    ${faces.map(choice)}
  </div>`;
}

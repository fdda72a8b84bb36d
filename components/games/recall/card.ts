// The card that asks, and then shows the answer.
import { html, nothing } from 'lit';
import { type DeckEntry, type DeckFace, noteOf } from '../../rules/index.js';
import { canType, faceAt, matchesOf } from '../../rules/recall/faces.js';
import { promptOf } from '../../rules/recall/question.js';
import type { RecallState } from '../../rules/recall/rules.js';
import { lantern } from './art.js';
import { isRevealed, shownPrompt } from './conceal.js';
import { faceView, listenButton, openFace, type View } from './face.js';
import type { RecallScene } from './game.js';

const STREAK_STEP = 5;

export const isMilestone = ({ streak }: RecallState): boolean => streak > 0 && streak % STREAK_STEP === 0;

/** What to do, or how it went. */
export function headline(state: RecallState, { say }: RecallScene): string {
  const { deck, options, question, verdict, streak } = state;
  if (verdict) return isMilestone(state) ? say('inARow', { streak }) : say(verdict.result);
  if (question.way !== 'type') return say(question.way === 'show' ? 'toShow' : 'toChoose');
  return say(options.ask === 'listen' && canType(faceAt(deck, promptOf(question))) ? 'toWrite' : 'toType');
}

/** The entry's other faces. Those that are still to be given are undefined. */
export function answersOf(state: RecallState): (DeckFace | undefined)[] {
  const { deck, options, question, verdict } = state;
  const matches = matchesOf(deck, promptOf(question));
  if (!isRevealed(state) && (matches.length < 2 || options.ask === 'listen')) return [];
  const hidden = verdict?.left ?? (question.way === 'show' ? [] : question.wanted);
  return matches.map((place) => (hidden.includes(place.face) ? undefined : faceAt(deck, place)));
}

export const noteShown = (state: RecallState): string | undefined =>
  isRevealed(state) && !state.verdict?.left.length
    ? noteOf(state.deck[state.question.entry] as DeckEntry)
    : undefined;

/** Whether the prompt is only to be heard. */
export const isHeard = (state: RecallState): boolean => state.options.ask === 'listen' && !isRevealed(state);

function prompt(state: RecallState, view: View): unknown {
  const { scene, media } = view;
  const face = media.available(shownPrompt(state, scene));
  const isSoundAlone = isHeard(state) || !(face.text || face.image);
  const leads = isSoundAlone && !isRevealed(state) && state.question.way === 'choose';
  const listen = listenButton(face, view, scene.say('listen'), leads);
  const whySilent = isHeard(state) && media.whySilent(faceAt(state.deck, promptOf(state.question)));
  return html`<div class="side asked ${isSoundAlone ? 'heard' : ''}">
    <div class="shown" id="prompt" part="prompt">${isSoundAlone ? whySilent || listen : faceView(face)}</div>
    ${isSoundAlone ? nothing : listen}
  </div>`;
}

function answer(face: DeckFace | undefined, view: View): unknown {
  if (!face) return html`<div class="side blank" aria-hidden="true">?</div>`;
  const label = view.scene.say('listenTo', { name: face.description ?? '' });
  return html`<div class="side">
    <div class="shown" part="answer">${openFace(view.media.available(face))}</div>
    ${listenButton(face, view, label)}
  </div>`;
}

export function card(state: RecallState, view: View): unknown {
  const { scene, media } = view;
  const { options, verdict } = state;
  const answers = answersOf(state);
  const note = noteShown(state);
  const mood = verdict ? (verdict.result === 'right' ? 'glad' : 'sorry') : 'calm';
  const points = options.ask !== 'learn' && verdict?.points;
  return html`<div class="card ${verdict?.result ?? 'open'}" part="card">
    <div class="headline">
      <slot name="mascot">${lantern(mood)}</slot>
      <p part="verdict">${headline(state, scene)}</p>
      ${points ? html`<span class="gain" dir="ltr">+${scene.number(points)}</span>` : nothing}
    </div>
    <div class="sides" tabindex=${note ? 0 : nothing}>
      ${prompt(state, view)}
      ${answers.length ? html`<div class="matches">${answers.map((face) => answer(face, view))}</div>` : nothing}
      ${note ? html`<p class="note" part="note" dir="auto" translate="no">${note}</p>` : nothing}
      ${media.hasMissing ? html`<p class="note">${scene.say('missing')}</p>` : nothing}
    </div>
  </div>`;
}

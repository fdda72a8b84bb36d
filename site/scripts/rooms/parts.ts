// What both the rooms' page and the host's screen draw. Their styles are in `room-parts.css`.
import { html, nothing } from 'lit';
import { type Deck, facesOf } from '../../../components/rules/deck.js';
import { DEFAULT_FACE, faceCode } from '../../../components/rules/faces/face.js';

/** An empty state that invites the visitor to do something, and so smiles. */
export const welcomeState = (text: string, action?: unknown): unknown =>
  html`<div class="stack state">
    <emoji-face code=${faceCode(DEFAULT_FACE)} aria-hidden="true"></emoji-face>
    <p>${text}</p>
    ${action}
  </div>`;

/** `checked` and `onChange` are for a checkbox that is in no form. */
export const checkbox = (
  name: string,
  label: string,
  hint: string,
  { checked, onChange }: { checked?: unknown; onChange?: (event: Event) => unknown } = {},
): unknown =>
  html`<div class="checkbox">
    <input
      id=${name}
      name=${name}
      type="checkbox"
      aria-describedby="${name}-hint"
      .checked=${checked}
      @change=${onChange}
    />
    <label for=${name}>${label}</label>
    <p id="${name}-hint" class="hint">${hint}</p>
  </div>`;

/** The faces of one of a deck's entries, as small cards. */
export const entryFaces = (entry: Deck[number]): unknown =>
  html`<div class="faces">
    ${facesOf(entry).map(({ text, description, lang }) => html`<bdi lang=${lang ?? nothing}>${text ?? description}</bdi> `)}
  </div>`;

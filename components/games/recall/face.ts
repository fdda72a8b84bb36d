import { html, nothing } from 'lit';
import { icon, type Sentence, SOUND_ON } from '../../kit/index.js';
import type { DeckFace } from '../../rules/index.js';
import { canType } from '../../rules/recall/faces.js';
import type { RecallScene } from './game.js';
import type { Media } from './media.js';

/** What the parts of the board are drawn with. */
export interface View {
  readonly scene: RecallScene;
  readonly media: Media;
}

/** The lengths past which text is set a size smaller. */
const SIZES = { sentence: 60, phrase: 14, word: 2 };

const sizeOf = (text: string): string =>
  Object.entries(SIZES).find(([, length]) => text.length > length)?.[0] ?? 'sign';

/** A word to be learnt is not for a page translator. */
export function words(text: string, lang?: string): unknown {
  const size = text.length <= SIZES.phrase && !canType({ text }) ? 'sign' : sizeOf(text);
  return html`<span class="words ${size}" lang=${lang ?? nothing} dir="auto" translate="no">${text}</span>`;
}

/** A face's picture and its text. A sound alone has neither. */
export function faceView({ text, image, description, lang }: DeckFace): unknown {
  return [
    image
      ? html`<img src=${image} alt=${description === text ? '' : (description ?? '')} draggable="false" />`
      : nothing,
    text ? words(text, lang) : nothing,
  ];
}

/** The same for a face with nothing to hide, so a sound is described. */
export const openFace = (face: DeckFace): unknown =>
  faceView(face.image ? face : { ...face, text: face.text ?? face.description });

/** It leaves the focus in the text box, so that a phone's keyboard stays open. */
export const keepFocus = (event: Event): void => event.preventDefault();

export function listenButton(face: DeckFace, { media }: View, label: string, leads = false): unknown {
  if (!media.canPlay(face)) return nothing;
  return html`<button
    class="speaker"
    part="listen"
    aria-label=${label}
    ?data-focus=${leads}
    @mousedown=${keepFocus}
    @click=${() => media.play(face)}
  >
    ${icon(SOUND_ON)}
  </button>`;
}

/** A face for screen readers, in its own language. */
export function spokenFace({ text, description, lang }: DeckFace, ending = '.'): Sentence {
  const span = Object.assign(document.createElement('span'), { textContent: (text ?? description) + ending });
  span.setAttribute('translate', 'no');
  if (lang) span.lang = lang;
  return span;
}

import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { DEFAULT_FACE, faceCode, readFace } from '../../rules/faces/face.js';
import { faceShapes } from '../../rules/faces/art.js';
import { emojiFaceStyles } from './emoji-face.styles.js';
import { faceArt } from './face-art.js';
import { faceProblem } from './problem.js';
import { describeFace, FACE_ENGLISH, type FacePhrase } from './phrases.js';

/**
 * A face drawn from its code, and described to screen readers. Size it with `width`.
 *
 * @tag emoji-face
 * @csspart picture - The box round the drawing.
 */
export class EmojiFace extends PairsElement {
  static override styles = [PairsElement.styles, emojiFaceStyles];

  /** The face: `v1`, a colour, eyes, a mouth and an optional accessory, joined by hyphens. */
  @property() code?: string;

  /** What screen readers say in place of the face's own description. */
  @property() label?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<FacePhrase>;

  protected readonly phrases = new Phrases(this, { 'emoji-face': FACE_ENGLISH });

  protected override problem(): string | undefined {
    return faceProblem(this.code || faceCode(DEFAULT_FACE)) ?? super.problem();
  }

  protected view(): unknown {
    const face = readFace(this.code ?? '') ?? DEFAULT_FACE;
    const label = this.label || describeFace(face, this.phrases.say);
    return html`<div part="picture" role="img" aria-label=${label}>${faceArt(faceShapes(face))}</div>`;
  }
}

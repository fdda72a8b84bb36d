import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import { faceArt } from '../emoji-face/face-art.js';
import { faceProblem } from '../emoji-face/problem.js';
import { describeFace, FACE_ENGLISH, type FacePhrase } from '../emoji-face/phrases.js';
import { icon, SHUFFLE } from '../core/icons.js';
import { freshSeed } from '../core/seed.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import {
  ACCESSORIES,
  COLOURS,
  DEFAULT_FACE,
  EYES,
  type Face,
  faceCode,
  MOUTHS,
  randomFace,
  readFace,
  READY_MADE_FACES,
} from '../../rules/faces/face.js';
import { faceShapes } from '../../rules/faces/art.js';
import { createRandom } from '../../rules/random.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { emojiBuilderStyles } from './emoji-builder.styles.js';
import { BUILDER_ENGLISH } from './phrases.js';

type Phrase = FacePhrase | keyof typeof BUILDER_ENGLISH;

const PARTS = { colour: COLOURS, eyes: EYES, mouth: MOUTHS, accessory: [undefined, ...ACCESSORIES] };

/**
 * A form control that builds an avatar from a colour, eyes, a mouth and an accessory. Its value is the face's code.
 *
 * @tag emoji-builder
 * @csspart builder - The whole control.
 * @csspart preview - The large face.
 * @csspart option - Each part and each ready-made face.
 * @csspart button - The shuffle button.
 * @fires {Event} input - The person changed the face.
 * @fires {Event} change - The person changed the face.
 */
export class EmojiBuilder extends PairsElement {
  static override styles = [PairsElement.styles, wideStyles, emojiBuilderStyles];
  static override shadowRootOptions = { ...PairsElement.shadowRootOptions, delegatesFocus: true };
  /** @internal */
  static formAssociated = true;

  /** The name that its value is submitted under. */
  @property({ reflect: true }) name?: string;

  /** The face that it starts with, and that a form's reset returns it to. */
  @property({ attribute: 'value' }) defaultValue?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<Phrase>;

  /** Keeps it from being changed or submitted. */
  @property({ type: Boolean })
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  // The form reads the attribute, so it changes at once rather than at the next render.
  set disabled(disabled: boolean) {
    this.toggleAttribute('disabled', disabled);
  }

  @state() private chosen?: string;
  /** Only a shuffled face is announced: a chosen part has just said its own name. */
  @state() private shuffled?: string;
  /** Its own `disabled`, or a fieldset's. */
  @state() private disabledInForm = false;

  protected readonly phrases = new Phrases<Phrase>(this, {
    'emoji-face': FACE_ENGLISH,
    'emoji-builder': BUILDER_ENGLISH,
  });

  private readonly internals = this.attachInternals();

  /** The code of the face. */
  @property({ attribute: false })
  get value(): string {
    return this.chosen || this.defaultValue || faceCode(DEFAULT_FACE);
  }

  set value(code: string | undefined) {
    this.chosen = code;
    this.internals.setFormValue(this.value);
  }

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** Its labels. */
  get labels(): NodeList {
    return this.internals.labels;
  }

  /** @internal */
  formResetCallback(): void {
    this.value = undefined;
  }

  /** @internal */
  formStateRestoreCallback(saved: unknown): void {
    if (typeof saved === 'string') this.value = saved;
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.disabledInForm = disabled;
  }

  protected override updated(): void {
    this.internals.setFormValue(this.value);
  }

  protected override problem(): string | undefined {
    return faceProblem(this.value) ?? super.problem();
  }

  private choose(face: Face): void {
    this.value = faceCode(face);
    this.shuffled = undefined;
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  private shuffle(): void {
    const face = randomFace(createRandom(freshSeed()));
    this.choose(face);
    this.shuffled = faceCode(face);
  }

  private group(name: keyof Face | 'readyMade', options: readonly { face: Face; label: string }[]): unknown {
    const radios = options.map(
      ({ face, label }) =>
        html`<div class="option" part="option" title=${label}>
          ${faceArt(faceShapes(face))}
          <input
            type="radio"
            name=${name}
            aria-label=${label}
            .checked=${live(faceCode(face) === this.value)}
            @input=${(event: Event) => event.stopPropagation()}
            @change=${() => this.choose(face)}
          />
        </div>`,
    );
    return html`<fieldset>
      <legend>${this.phrases.say(name)}</legend>
      <div class="options">${radios}</div>
    </fieldset>`;
  }

  protected view(): unknown {
    const face = readFace(this.value) ?? DEFAULT_FACE;
    const disabled = this.disabled || this.disabledInForm;
    const readyMade = READY_MADE_FACES.map((ready) => ({
      face: ready,
      label: describeFace(ready, this.phrases.say),
    }));
    const parts = (Object.keys(PARTS) as (keyof Face)[]).map((part) =>
      this.group(
        part,
        PARTS[part].map((choice) => ({
          face: { ...face, [part]: choice },
          label: this.phrases.say(choice ?? 'none'),
        })),
      ),
    );
    return html`<div class="room">
      <fieldset class="builder" part="builder" aria-label=${this.phrases.say('avatar')} ?disabled=${disabled}>
        <div class="showcase">
          <div class="preview" part="preview" role="img" aria-label=${describeFace(face, this.phrases.say)}>
            ${faceArt(faceShapes(face))}
          </div>
          <p class="unseen" role="status">
            ${this.value === this.shuffled ? describeFace(face, this.phrases.say) : ''}
          </p>
          <pairs-button exportparts="button" ?disabled=${disabled} @click=${() => disabled || this.shuffle()}>
            ${icon(SHUFFLE)} ${this.phrases.say('shuffle')}
          </pairs-button>
        </div>
        ${this.group('readyMade', readyMade)} ${parts}
      </fieldset>
    </div>`;
  }
}

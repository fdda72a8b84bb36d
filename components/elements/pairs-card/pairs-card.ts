import { html, noChange, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { icon } from '../core/icons.js';
import { ignoreHeldEnter } from '../core/keys.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import type { CardState } from '../../rules/matching.js';
import { pairsCardStyles } from './pairs-card.styles.js';
import { CARD_ENGLISH, type CardPhrase } from './phrases.js';

const TICK = 'M4 13l5 5L20 6';
/** Two linked diamonds between sparks. */
const EMBLEM =
  'M17 9l15 15-15 15L2 24zm0 7l-8 8 8 8 8-8zM31 9l15 15-15 15-15-15zm0 7l-8 8 8 8 8-8zM24 0l3 4-3 4-3-4zM24 40l3 4-3 4-3-4z';

/** Degrees round the colour wheel, by set. Sets in a row are far apart, and none is as red as a miss. */
const HUE_TURNS = [0, 96, -64, 32, 128, -32, 64, -96];

/**
 * A card that turns over. It is a button, named by its number and, only while it is up, by its face.
 *
 * @tag pairs-card
 * @slot - The face, when it is neither `image` nor `text`.
 * @slot back - A drawing or words to replace the drawing on the back. A screen reader says them after the card's name.
 * @fires {PairsFitEvent} pairs-fit - Its text was fitted. If `isCramped`, it is worth showing larger elsewhere.
 * @csspart card - The button.
 * @csspart card-front - The side with the face.
 * @csspart card-back - The side that shows while it is down.
 */
export class PairsCard extends PairsElement {
  static override styles = [PairsElement.styles, pairsCardStyles];
  static override shadowRootOptions = { ...PairsElement.shadowRootOptions, delegatesFocus: true };

  /**
   * Which side shows, and why.
   * @type {'down' | 'up' | 'missed' | 'matched'}
   */
  @property({ reflect: true }) state: CardState = 'down';

  /** Its position on the table, from 1. */
  @property({ type: Number }) number = 1;

  /** Which set it was matched in, from 1. It then has that number in place of the tick, and that set's tint. */
  @property({ type: Number }) set?: number;

  /** The face in words. It is also shown when the picture fails to load. */
  @property() description?: string;

  /** The address of a picture for the face. */
  @property() image?: string;

  /** Text or an emoji for the face. Under a picture, it is a caption. */
  @property() text?: string;

  /** The address of a sound for the face, which plays as the card turns up. */
  @property() audio?: string;

  /** The language of the face. While the card is up, a screen reader says its name in that language's voice. */
  @property({ attribute: 'face-lang' }) faceLang?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<CardPhrase>;

  protected readonly phrases = new Phrases(this, { 'pairs-card': CARD_ENGLISH });

  protected override updated(changed: PropertyValues): void {
    const sound = this.renderRoot.querySelector('audio');
    if (!sound) return;
    if (this.state === 'down') return sound.pause();
    if (changed.get('state') !== 'down') return;
    sound.currentTime = 0;
    // It may be turned back before the sound starts.
    sound.play().catch(() => undefined);
  }

  private face(): unknown {
    const { image, text, audio, description, faceLang } = this;
    const face = html`<pairs-card-face
      lang=${faceLang ?? nothing}
      ?audible=${Boolean(audio)}
      .text=${text}
      .image=${image}
      .description=${description}
    ></pairs-card-face>`;
    return image || text ? face : html`<slot>${audio ? face : nothing}</slot>`;
  }

  protected view(): unknown {
    const isDown = this.state === 'down';
    const isMatched = this.state === 'matched';
    const set = isMatched && this.set;
    const mark = set ? html`<span class="set" data-number=${this.phrases.number(set)}></span>` : icon(TICK);
    const name = this.phrases.say(isDown ? 'cardDown' : isMatched ? 'cardMatched' : 'cardUp', {
      number: this.number,
      description: this.description ?? this.text ?? '',
    });
    return html`<button
        part="card"
        class=${this.state}
        aria-label=${name}
        aria-describedby=${isDown ? 'back' : nothing}
        aria-description=${set ? this.phrases.say('cardSet', { set }) : nothing}
        lang=${(!isDown && this.faceLang) || nothing}
        @keydown=${ignoreHeldEnter}
      >
        <span class="sides">
          <span class="side back" part="card-back" id="back" aria-hidden=${!isDown}>
            <slot name="back"
              ><svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
                <path fill-rule="evenodd" d=${EMBLEM} /></svg
            ></slot>
          </span>
          <span
            class="side front ${set ? 'tinted' : ''}"
            part="card-front"
            aria-hidden="true"
            .style=${set ? `--_turn: ${HUE_TURNS[(set - 1) % HUE_TURNS.length]}` : noChange}
            >${isDown ? nothing : this.face()}${isMatched ? mark : nothing}</span
          >
        </span></button
      >${this.audio ? html`<audio src=${this.audio}></audio>` : nothing}`;
  }
}

import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { PairsEvent } from '../core/event.js';
import { icon, SOUND_ON } from '../core/icons.js';
import { PairsElement } from '../core/pairs-element.js';
import { fitText } from './fit.js';
import { pairsCardFaceStyles } from './pairs-card-face.styles.js';
import { directionOf, isPictograms } from './writing.js';

/** Up to so many letters fill the box. */
const SHORT = 2;
/** Text that takes more of the box's height than this reaches its corners. */
const TALL = 0.65;

/** A face's text was fitted to its box. The detail says whether it came out hard to read. */
export class PairsFitEvent extends PairsEvent<{ readonly isCramped: boolean }> {
  constructor(isCramped: boolean) {
    super('pairs-fit', { isCramped });
  }
}

/**
 * What a card shows: a picture, text as large as its box allows, or a picture with a caption. A word is never broken without a hyphen.
 *
 * @tag pairs-card-face
 * @fires {PairsFitEvent} pairs-fit - Its text was fitted. If `isCramped`, it is worth showing larger elsewhere.
 */
export class PairsCardFace extends PairsElement {
  static override styles = [PairsElement.styles, pairsCardFaceStyles];

  /** Text or emoji. */
  @property() text?: string;

  /** The address of a picture, under which any text is a caption. */
  @property() image?: string;

  /** The picture in words. It is also shown when the picture fails to load. */
  @property() description?: string;

  /** The language of the text, which decides its hyphens, its letter forms and its direction. */
  @property({ attribute: 'lang' }) language?: string;

  /** Shows a loudspeaker, for a face that is heard. */
  @property({ type: Boolean }) audible = false;

  @state() private brokenImage?: string;

  private resizes?: ResizeObserver;

  private get picture(): string | undefined {
    return this.image === this.brokenImage ? undefined : this.image;
  }

  private get words(): string | undefined {
    return this.image && !this.picture ? (this.description ?? this.text) : this.text;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes ??= new ResizeObserver(() => this.fit());
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes?.disconnect();
  }

  protected override updated(): void {
    this.fit();
    // A font that comes late has other widths.
    const { fonts } = this.ownerDocument;
    if (fonts.status === 'loading') void fonts.ready.then(() => this.fit());
  }

  private fit(): void {
    const line = this.renderRoot.querySelector<HTMLElement>('.text');
    if (!line || !this.words || !this.clientWidth) return;
    const isEasy = fitText(line, this.words);
    line.classList.toggle('tall', line.offsetHeight > TALL * this.clientHeight);
    this.dispatchEvent(new PairsFitEvent(!isEasy));
  }

  private line(words: string): unknown {
    const { language } = this;
    const kind = isPictograms(words) ? 'pictograms' : words.length <= SHORT ? 'short' : '';
    const direction = directionOf(words, language);
    // Keyed, because fitting changes the text and its classes. A word to be learnt is not for a page translator.
    return keyed(
      words,
      html`<span class="text ${kind}" lang=${language || nothing} dir=${direction} translate="no"
        >${words}</span
      >`,
    );
  }

  protected view(): unknown {
    const { picture, words } = this;
    const loudspeaker = this.audible ? icon(SOUND_ON) : nothing;
    if (!picture && !words) return html`<div class="room">${loudspeaker}</div>`;
    const line = words ? this.line(words) : nothing;
    const content = picture
      ? html`<img src=${picture} alt=${this.description ?? ''} @error=${() => (this.brokenImage = picture)} />
          ${words ? html`<div class="caption">${line}</div>` : nothing}`
      : line;
    return html`<div class="room">${content}</div>
      ${loudspeaker}`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-fit': PairsFitEvent;
  }
}

import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { pairsProgressStyles } from './pairs-progress.styles.js';
import { PROGRESS_ENGLISH } from './phrases.js';

/**
 * A bar that shows how far something has got. It is drawn in the element's `color`.
 *
 * @tag pairs-progress
 * @csspart bar - The native progress bar.
 */
export class PairsProgress extends PairsElement {
  static override styles = [PairsElement.styles, wideStyles, pairsProgressStyles];

  /** How much is done. Without it, the bar says only that something is under way. */
  @property({ type: Number }) value?: number;

  /** How much there is to do. */
  @property({ type: Number }) max = 1;

  /** Its name, for screen readers. */
  @property() label?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof PROGRESS_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'pairs-progress': PROGRESS_ENGLISH });

  protected override problem(): string | undefined {
    if (!Number.isFinite(Number(this.value ?? 0))) return 'The value must be a number.';
    return (this.max ?? 1) > 0 ? super.problem() : 'The max must be a number above 0.';
  }

  protected view(): unknown {
    return html`<progress
      part="bar"
      aria-label=${this.label || this.phrases.say('progress')}
      max=${this.max ?? nothing}
      value=${this.value ?? nothing}
    ></progress>`;
  }
}

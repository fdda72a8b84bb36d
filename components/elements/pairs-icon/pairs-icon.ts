import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { icon } from '../core/icons.js';
import { PairsElement } from '../core/pairs-element.js';
import { DRAWINGS, type IconName } from './drawings.js';
import { pairsIconStyles } from './pairs-icon.styles.js';

export type { IconName };

/**
 * A line drawing in the size and colour of the text round it. Screen readers skip it unless it has a `label`.
 *
 * @tag pairs-icon
 * @csspart icon - The box round the drawing.
 */
export class PairsIcon extends PairsElement {
  static override styles = [PairsElement.styles, pairsIconStyles];

  /**
   * `trophy`, `crown`, `podium`, `up`, `previous`, `next`, `download`, `warning`, `plus`, `bin`, `picture`, `play`,
   * `pause`, `close`, `help`, `shuffle`, `sound-on` or `sound-off`.
   */
  @property({ reflect: true }) name?: IconName;

  /** What it means, where no text beside it says so. */
  @property() label?: string;

  protected override problem(): string | undefined {
    if (!this.name || Object.hasOwn(DRAWINGS, this.name)) return undefined;
    return `There is no icon "${this.name}". Choose from ${Object.keys(DRAWINGS).join(', ')}.`;
  }

  protected view(): unknown {
    const { label, name } = this;
    return html`<span part="icon" role=${label ? 'img' : nothing} aria-label=${label || nothing}
      >${icon(DRAWINGS[name || 'trophy'])}</span
    >`;
  }
}

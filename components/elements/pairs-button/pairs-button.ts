import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { ignoreHeldEnter } from '../core/keys.js';
import { PairsElement } from '../core/pairs-element.js';
import { buttonStyles } from '../../styles/button.styles.js';
import { pairsButtonStyles } from './pairs-button.styles.js';

/**
 * A chunky arcade button, or a link that looks like one. A held key presses it once.
 *
 * @tag pairs-button
 * @slot - Its text or icon.
 * @csspart button - The native button or link.
 */
export class PairsButton extends PairsElement {
  static override styles = [PairsElement.styles, buttonStyles, pairsButtonStyles];
  static override shadowRootOptions = { ...PairsElement.shadowRootOptions, delegatesFocus: true };

  /** `primary` is for the one action that a screen leads to. */
  @property() variant: 'primary' | 'secondary' = 'secondary';

  /** Makes it a link to this address. */
  @property() href?: string;

  /** The name of a button that shows only an icon. */
  @property() label?: string;

  /** Keeps it from being pressed. */
  @property({ type: Boolean, reflect: true }) disabled = false;

  protected view(): unknown {
    const classes = `button ${this.variant}${this.label ? ' square' : ''}`;
    const label = this.label || nothing;
    if (this.href && !this.disabled) {
      return html`<a part="button" class=${classes} href=${this.href} aria-label=${label}><slot></slot></a>`;
    }
    return html`<button
      part="button"
      class=${classes}
      aria-label=${label}
      title=${label}
      ?disabled=${this.disabled}
      @keydown=${ignoreHeldEnter}
    >
      <slot></slot>
    </button>`;
  }
}

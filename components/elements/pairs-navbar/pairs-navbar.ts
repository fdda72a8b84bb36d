import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsElement } from '../core/pairs-element.js';
import { pairsNavbarStyles } from './pairs-navbar.styles.js';

/**
 * A bar of the page's own links. Mark the current one with `aria-current="page"`.
 *
 * @tag pairs-navbar
 * @slot - Links at the start.
 * @slot end - Links at the end.
 * @csspart bar - The navigation landmark.
 */
export class PairsNavbar extends PairsElement {
  static override styles = [PairsElement.styles, pairsNavbarStyles];

  /** The landmark's name, for screen readers. */
  @property() label = 'Main';

  protected view(): unknown {
    return html`<nav part="bar" aria-label=${this.label}><slot></slot><slot name="end"></slot></nav>`;
  }
}

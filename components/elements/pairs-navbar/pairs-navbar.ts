import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { pairsNavbarStyles } from './pairs-navbar.styles.js';
import { NAVBAR_ENGLISH } from './phrases.js';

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

  /** The landmark's name, for screen readers. By default it is "Main", in its language. */
  @property() label?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof NAVBAR_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'pairs-navbar': NAVBAR_ENGLISH });

  protected view(): unknown {
    const label = this.label ?? this.phrases.say('navbar');
    return html`<nav part="bar" aria-label=${label}><slot></slot><slot name="end"></slot></nav>`;
  }
}

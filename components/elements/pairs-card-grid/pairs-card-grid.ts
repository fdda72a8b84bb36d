import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsEvent } from '../core/event.js';
import { hasModifier } from '../core/keys.js';
import { PairsElement } from '../core/pairs-element.js';
import { takeFirstTap } from '../core/stray-taps.js';
import { gridShape, keyStep } from './layout.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { pairsCardGridStyles } from './pairs-card-grid.styles.js';

const QUIETLY = { preventScroll: true, focusVisible: false };

/** A card was picked. The detail has its position among the grid's children, from 0. */
export class PairsPickEvent extends PairsEvent<{ readonly index: number }> {
  constructor(index: number) {
    super('pairs-pick', { index });
  }
}

/**
 * Lays cards out as large as its box allows, as one tab stop with arrow keys, Home and End inside. A card that is
 * `inert` keeps its place, and the keys pass over it.
 *
 * @tag pairs-card-grid
 * @slot - The `<pairs-card>` elements.
 * @csspart grid - The grid.
 * @fires {PairsPickEvent} pairs-pick - A card was picked. A double click is one pick.
 */
export class PairsCardGrid extends PairsElement {
  static override styles = [PairsElement.styles, wideStyles, pairsCardGridStyles];

  /** The name of the cards as a whole, for screen readers. */
  @property() label = 'Cards';

  private current = 0;
  private lastClicked?: number;
  private touch?: PointerEvent;
  private hasPickedByTouch = false;

  private get cards(): HTMLElement[] {
    return [...this.children] as HTMLElement[];
  }

  private get grid(): HTMLElement {
    return this.renderRoot.querySelector('.grid') as HTMLElement;
  }

  /** Focuses the card that last had the focus, or the nearest one still in play. */
  override focus(options?: FocusOptions): void {
    super.focus(options);
    (this.firstInPlay(this.current, 1) ?? this.firstInPlay(this.current, -1))?.focus(options);
  }

  private firstInPlay(from: number, step: number): HTMLElement | undefined {
    const card = this.cards[from];
    return card?.inert ? this.firstInPlay(from + step, step) : card;
  }

  private indexOf(event: Event): number {
    return this.cards.findIndex((card) => card.contains(event.target as Node));
  }

  private arrange(): void {
    const { long, short } = gridShape(this.cards.length);
    this.grid.style.setProperty('--_long', String(long));
    this.grid.style.setProperty('--_short', String(short));
    for (const card of this.cards) card.tabIndex = -1;
    this.makeTabStop(this.current < this.cards.length ? this.current : 0);
  }

  private makeTabStop(index: number): void {
    this.children[this.current]?.setAttribute('tabindex', '-1');
    this.children[index]?.removeAttribute('tabindex');
    this.current = index;
  }

  private onClick(event: MouseEvent): void {
    const index = this.indexOf(event);
    // Quick taps on neighbouring cards also count up `detail`, and those are meant.
    const isRepeat = event.detail > 1 && index === (this.lastClicked ?? index);
    if (!isRepeat) this.pick(index);
  }

  private pick(index: number): void {
    this.lastClicked = index;
    if (index >= 0) this.dispatchEvent(new PairsPickEvent(index));
  }

  /** A mouse moves the focus as it presses. A finger would leave that until it lifts, and hold the turn up. */
  private onPointerDown(event: PointerEvent): void {
    this.touch = event.pointerType === 'touch' ? event : undefined;
    if (this.touch) this.cards[this.indexOf(event)]?.focus(QUIETLY);
  }

  /** A tap's click comes a frame or so after the finger lifts. A swipe never gets here: the browser cancels it. */
  private onPointerUp(event: PointerEvent): void {
    const index = this.indexOf(event);
    this.hasPickedByTouch =
      index >= 0 && this.touch?.pointerId === event.pointerId && takeFirstTap(this.touch, event);
    if (this.hasPickedByTouch) this.pick(index);
  }

  /** Stops the click, which would pick the card again. */
  private onTouchEnd(event: Event): void {
    if (this.hasPickedByTouch) event.preventDefault();
    this.hasPickedByTouch = false;
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const { gridTemplateColumns, direction } = getComputedStyle(this.grid);
    const step = keyStep(event.key, gridTemplateColumns.split(' ').length, direction === 'rtl');
    if (step) this.firstInPlay(this.current + step, step)?.focus();
    else if (event.key === 'Home') this.firstInPlay(0, 1)?.focus();
    else if (event.key === 'End') this.firstInPlay(this.cards.length - 1, -1)?.focus();
    else return;
    event.preventDefault();
  }

  protected override firstUpdated(): void {
    this.arrange();
  }

  protected view(): unknown {
    // In a toolbar, screen readers pass the arrow keys on. A grid would need rows, which here depend on the room.
    return html`<div class="room">
      <div
        class="grid"
        part="grid"
        role="toolbar"
        aria-label=${this.label}
        @click=${this.onClick}
        @pointerdown=${this.onPointerDown}
        @pointerup=${this.onPointerUp}
        @touchend=${this.onTouchEnd}
        @keydown=${this.onKeyDown}
        @focusin=${(event: Event) => this.makeTabStop(this.indexOf(event))}
      >
        <slot @slotchange=${this.arrange}></slot>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-pick': PairsPickEvent;
  }
}

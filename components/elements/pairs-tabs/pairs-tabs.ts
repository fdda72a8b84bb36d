import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsEvent } from '../core/event.js';
import { listProblem } from '../core/input.js';
import { hasModifier } from '../core/keys.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { pairsTabsStyles } from './pairs-tabs.styles.js';
import { TABS_ENGLISH } from './phrases.js';

export interface Tab {
  readonly id: string;
  readonly label: string;
}

/** The person chose a tab. The detail has its id. */
export class PairsTabEvent extends PairsEvent<{ readonly id: string }> {
  constructor(id: string) {
    super('pairs-tab', { id });
  }
}

/**
 * A row of tabs over one panel. The arrow keys, Home and End move between them.
 *
 * @tag pairs-tabs
 * @slot - What the panel shows under every tab. A child whose `slot` is a tab's id shows under that tab alone.
 * @csspart tabs - The row of tabs.
 * @csspart tab - Each tab.
 * @csspart selected - The chosen tab.
 * @csspart panel - The panel.
 * @fires {PairsTabEvent} pairs-tab - The person chose a tab. Setting `selected` fires nothing.
 */
export class PairsTabs extends PairsElement {
  static override styles = [PairsElement.styles, pairsTabsStyles];

  /** `{id, label}` for each tab. JSON as an attribute. */
  @property({ type: Object }) tabs?: readonly Tab[] | null;

  /** The id of the chosen tab. By default, the first. */
  @property({ reflect: true }) selected?: string;

  /** What the tabs choose, for screen readers. */
  @property() label?: string;

  /** `pills` is for a choice within a panel. */
  @property() variant: 'line' | 'pills' = 'line';

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof TABS_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'pairs-tabs': TABS_ENGLISH });

  private get place(): number {
    return Math.max(0, this.tabs?.findIndex(({ id }) => id === this.selected) ?? 0);
  }

  protected override problem(): string | undefined {
    return super.problem() ?? listProblem('tabs', this.tabs ?? [], ['id', 'label']);
  }

  private choose(place: number): void {
    const tab = this.tabs?.[place];
    this.renderRoot.querySelector<HTMLElement>(`#tab-${place}`)?.focus();
    if (!tab || place === this.place) return;
    this.selected = tab.id;
    this.dispatchEvent(new PairsTabEvent(tab.id));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { place } = this;
    const count = this.tabs?.length ?? 0;
    const right = getComputedStyle(this).direction === 'rtl' ? -1 : 1;
    const wanted = { ArrowRight: place + right, ArrowLeft: place - right, Home: 0, End: -1 }[event.key];
    if (wanted === undefined || hasModifier(event)) return;
    event.preventDefault();
    this.choose((wanted + count) % count);
  }

  private tab({ label }: Tab, place: number): unknown {
    const isSelected = place === this.place;
    return html`<button
      id="tab-${place}"
      part=${isSelected ? 'tab selected' : 'tab'}
      role="tab"
      aria-selected=${isSelected}
      aria-controls="panel"
      tabindex=${isSelected ? 0 : -1}
      @click=${() => this.choose(place)}
      @keydown=${this.onKeyDown}
    >
      ${label}
    </button>`;
  }

  protected view(): unknown {
    const { tabs, place } = this;
    // With a single tab there is nothing to choose, so no list is shown.
    if (!tabs || tabs.length < 2) return html`<slot name=${tabs?.[0]?.id ?? ''}></slot><slot></slot>`;
    const label = this.label || this.phrases.say('tabs');
    return html`<div part="tabs" class=${this.variant} role="tablist" aria-label=${label}>
        ${tabs.map((tab, index) => this.tab(tab, index))}
      </div>
      <div id="panel" part="panel" role="tabpanel" aria-labelledby="tab-${place}" tabindex="0">
        <slot name=${tabs[place]?.id ?? ''}></slot><slot></slot>
      </div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-tab': PairsTabEvent;
  }
}

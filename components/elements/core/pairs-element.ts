import { adoptStyles, type CSSResultGroup, html, LitElement } from 'lit';
import { isRecord } from '../../rules/game.js';
import { accessStyles, baseStyles } from '../../styles/base.styles.js';

/** The root of every element: shared styles, pre-rendering, and a visible message for bad input. */
export abstract class PairsElement extends LitElement {
  static override styles: CSSResultGroup = [baseStyles, accessStyles];

  /**
   * A pre-rendered shadow root is emptied and rendered afresh, before the next paint. Unlike hydration this needs
   * no extra script, and cannot keep text that was right only when the page was built.
   */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (!this.shadowRoot) return super.createRenderRoot();
    this.shadowRoot.replaceChildren();
    adoptStyles(this.shadowRoot, (this.constructor as typeof LitElement).elementStyles);
    return this.shadowRoot;
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // A malformed attribute and an absent one give the same property, but not the same picture.
    this.requestUpdate();
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    // An element that was only just created has nothing to focus until it renders.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    super.focus(options);
  }

  /** Why the element cannot work with what it was given. It is shown in place of the element. */
  protected problem(): string | undefined {
    for (const [name, { type }] of (this.constructor as typeof LitElement).elementProperties) {
      // Lit turns an attribute that is not JSON into null.
      const isNull = type === Object && this[name as keyof this] === null;
      if (isNull && this.hasAttribute(String(name)))
        return `The ${String(name)} attribute is not valid JSON.`;
    }
    const isMalformed = 'wording' in this && this.wording && !isRecord(this.wording);
    return isMalformed ? 'The wording must be an object of phrases by key.' : undefined;
  }

  protected abstract view(): unknown;

  protected override render(): unknown {
    const problem = this.problem();
    return problem ? html`<p class="problem" part="problem" role="alert">${problem}</p>` : this.view();
  }
}

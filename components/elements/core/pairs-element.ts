import { type CSSResultGroup, html, LitElement, type PropertyValues } from 'lit';
import { isRecord } from '../../rules/game.js';
import { accessStyles, baseStyles } from '../../styles/base.styles.js';
import { printStyles } from '../../styles/print.styles.js';
import { awaited } from './language.js';
import { restoreChangedText } from './translators.js';

/** The root of every element: shared styles, pre-rendering, and a visible message for bad input. */
export abstract class PairsElement extends LitElement {
  static override styles: CSSResultGroup = [baseStyles, accessStyles, printStyles];

  /**
   * A pre-rendered shadow root is emptied and rendered afresh, before the next paint. Unlike hydration this needs
   * no extra script, and cannot keep text that was right only when the page was built.
   */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    root.replaceChildren();
    this.adoptStyles(root);
    return root;
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) this.adoptStyles(this.shadowRoot);
  }

  /** A stylesheet works only in the document that made it, so in any other, such as an iframe's, it is made again. */
  private adoptStyles(root: ShadowRoot): void {
    const styles = (this.constructor as typeof LitElement).elementStyles;
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    root.adoptedStyleSheets = styles.map((style) => {
      if (style instanceof CSSStyleSheet) return style;
      if (view === window && style.styleSheet) return style.styleSheet;
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(style.cssText);
      return sheet;
    });
  }

  /** The first picture waits for its language, so that English never flashes by. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const coming = !this.hasUpdated && awaited.get(this);
    return coming ? coming.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    restoreChangedText(this.renderRoot);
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
    for (const [name, { type, attribute }] of (this.constructor as typeof LitElement).elementProperties) {
      // Lit turns an attribute that is not JSON into null.
      const isNull = type === Object && this[name as keyof this] === null;
      const written = String(attribute ?? name);
      if (isNull && this.hasAttribute(written)) return `The ${written} attribute is not valid JSON.`;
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

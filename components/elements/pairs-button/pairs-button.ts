import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { ignoreHeldEnter } from '../core/keys.js';
import { PairsElement } from '../core/pairs-element.js';
import { buttonStyles } from '../../styles/button.styles.js';
import { pairsButtonStyles } from './pairs-button.styles.js';
import { defaultButton, isEnterInField, submitAs } from './submit.js';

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
  /** @internal */
  static formAssociated = true;

  /** `primary` is for the one action that a screen leads to. */
  @property() variant: 'primary' | 'secondary' = 'secondary';

  /** What it does to its form. */
  @property() type: 'button' | 'submit' | 'reset' = 'button';

  /** The name that its `value` is sent under, when it submits its form. */
  @property() name?: string;

  /** What it adds to the form that it submits. */
  @property() value?: string;

  /** Makes it a link to this address. */
  @property() href?: string;

  /** Where its link opens, such as `_blank`. */
  @property() target?: string;

  /** Makes its link save a file, under this name if one is given. */
  @property() download?: string;

  /** The name of a button that shows only an icon. */
  @property() label?: string;

  /** Keeps it from being pressed. */
  @property({ type: Boolean })
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  // The form reads the attribute, so it changes at once rather than at the next render.
  set disabled(disabled: boolean) {
    this.toggleAttribute('disabled', Boolean(disabled));
  }

  /** Its own `disabled`, or a fieldset's. */
  @state() private disabledInForm = false;

  private readonly internals = this.attachInternals();
  private leaveForm?: AbortController;

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** @internal */
  formAssociatedCallback(form: HTMLFormElement | null): void {
    this.leaveForm?.abort();
    const { signal } = (this.leaveForm = new AbortController());
    const pressOnEnter = (event: KeyboardEvent): void => {
      if (!form || !isEnterInField(event) || defaultButton(form) !== this) return;
      event.preventDefault();
      this.click();
    };
    form?.addEventListener('keydown', pressOnEnter, { signal });
    // A click's effect comes after its listeners, any of which may prevent it.
    if (form) this.addEventListener('click', (event) => setTimeout(() => this.act(event)), { signal });
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.disabledInForm = disabled;
  }

  private act({ defaultPrevented }: Event): void {
    const { form } = this;
    if (!form || defaultPrevented || this.href) return;
    if (this.type === 'submit') submitAs(form, this.name, this.value);
    if (this.type === 'reset') form.reset();
  }

  protected view(): unknown {
    const classes = `button ${this.variant}${this.label ? ' square' : ''}`;
    const label = this.label || nothing;
    const disabled = this.disabled || this.disabledInForm;
    if (this.href && !disabled) {
      return html`<a
        part="button"
        class=${classes}
        href=${this.href}
        target=${this.target ?? nothing}
        download=${this.download ?? nothing}
        aria-label=${label}
        ><slot></slot
      ></a>`;
    }
    return html`<button
      part="button"
      class=${classes}
      aria-label=${label}
      title=${label}
      ?disabled=${disabled}
      @keydown=${ignoreHeldEnter}
    >
      <slot></slot>
    </button>`;
  }
}

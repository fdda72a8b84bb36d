import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { repeat } from 'lit/directives/repeat.js';
import { PairsEvent } from '../core/event.js';
import { isPageAddress, listProblem } from '../core/input.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { buttonStyles } from '../../styles/button.styles.js';
import { pairsToastStyles } from './pairs-toast.styles.js';
import { TOAST_ENGLISH } from './phrases.js';

/** A button, or with an address a link. */
export interface ToastAction {
  readonly label: string;
  readonly href?: string;
}

export interface ToastMessage {
  readonly text: string;
  readonly actions?: readonly ToastAction[];
  /** It has to be answered, so it has no Dismiss button. */
  readonly required?: boolean;
}

/** One of a message's buttons was pressed. The detail has the very objects that the page gave. */
export class PairsActionEvent extends PairsEvent<{
  readonly message: ToastMessage;
  readonly action: ToastAction;
}> {
  constructor(message: ToastMessage, action: ToastAction) {
    super('pairs-action', { message, action });
  }
}

/** The person dismissed a message, which is the detail. */
export class PairsDismissEvent extends PairsEvent<ToastMessage> {
  constructor(message: ToastMessage) {
    super('pairs-dismiss', message);
  }
}

/**
 * Messages that stay in view at the foot of the screen until they are dealt with. Put it last in the page, where it
 * has room of its own, and before it has anything to say: screen readers then hear each new message.
 *
 * @tag pairs-toast
 * @csspart message - Each message.
 * @csspart button - Each button.
 * @fires {PairsActionEvent} pairs-action - One of a message's buttons was pressed. The message stays.
 * @fires {PairsDismissEvent} pairs-dismiss - The person dismissed a message, and it has left `messages`.
 */
export class PairsToast extends PairsElement {
  static override styles = [PairsElement.styles, buttonStyles, pairsToastStyles];

  /** `{text, actions, required}` for each message, where an action is `{label, href}`. JSON as an attribute. */
  @property({ type: Object }) messages?: readonly ToastMessage[] | null;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof TOAST_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'pairs-toast': TOAST_ENGLISH });

  /** Where the focus goes back to when its message leaves. */
  private cameFrom?: HTMLElement | null;

  protected override problem(): string | undefined {
    return (
      super.problem() ??
      listProblem('messages', this.messages ?? [], ['text']) ??
      listProblem('actions', this.messages?.flatMap(({ actions }) => actions ?? []) ?? [], ['label'])
    );
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) this.cameFrom?.focus();
  }

  private onFocusIn({ relatedTarget }: FocusEvent): void {
    const from = relatedTarget as HTMLElement | null;
    if (from && !this.renderRoot.contains(from)) this.cameFrom = from;
  }

  private dismiss(message: ToastMessage): void {
    this.messages = this.messages?.filter((other) => other !== message);
    this.dispatchEvent(new PairsDismissEvent(message));
  }

  private message(message: ToastMessage): unknown {
    const button = (label: string, press: () => unknown): unknown =>
      html`<button part="button" class="button" @click=${press}>${label}</button>`;
    const actions = message.actions?.map((action) =>
      action.href && isPageAddress(action.href)
        ? html`<a href=${action.href}>${action.label}</a>`
        : button(action.label, () => this.dispatchEvent(new PairsActionEvent(message, action))),
    );
    const dismiss = message.required
      ? nothing
      : button(this.phrases.say('dismiss'), () => this.dismiss(message));
    return html`<p part="message"><span>${message.text}</span> ${actions} ${dismiss}</p>`;
  }

  protected view(): unknown {
    // A message that is drawn again is read out again, so one with the same text keeps its place.
    const messages = repeat(
      this.messages ?? [],
      ({ text }) => text,
      (message) => this.message(message),
    );
    return html`<div role="status" @focusin=${this.onFocusIn}>${messages}</div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-action': PairsActionEvent;
    'pairs-dismiss': PairsDismissEvent;
  }
}

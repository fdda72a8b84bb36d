/* eslint-disable lit-a11y/no-autofocus -- It is how a dialog is told where its focus starts. */
import { html, type ReactiveControllerHost } from 'lit';
import { button } from '../../kit/index.js';
import { PairsSimonFeedbackEvent } from './events.js';
import type { SimonScene } from './game.js';

const MOST_CHARACTERS = 2000;

/** A message to the operator. Its text outlives the dialog, and is cleared only once it has been delivered. */
export class FeedbackForm {
  private text = '';
  private error?: { readonly phrase: 'feedbackEmpty' | 'feedbackFailed'; readonly reason: string };
  private isSending = false;

  constructor(
    private readonly host: ReactiveControllerHost & EventTarget,
    private readonly say: SimonScene['say'],
    private readonly onAnswer: (isSent: boolean) => void,
  ) {}

  view(): unknown {
    const { say, text, error, isSending } = this;
    return html`<div class="feedback">
      <label for="message">${say('feedbackLabel')}</label>
      <textarea
        id="message"
        autofocus
        dir="auto"
        maxlength=${MOST_CHARACTERS}
        aria-describedby="length"
        ?readonly=${isSending}
        .value=${text}
        @input=${this.edit}
      ></textarea>
      <p id="error" role="alert" aria-live="assertive">${error && say(error.phrase, error)}</p>
      <p id="length" class="hint">${say('feedbackLength', { length: text.length, most: MOST_CHARACTERS })}</p>
      ${button(say(isSending ? 'sending' : 'send'), this.send, { primary: true })}
    </div>`;
  }

  private readonly edit = (event: Event): void => {
    this.text = (event.target as HTMLTextAreaElement).value;
    this.show();
  };

  private readonly send = async (): Promise<void> => {
    if (this.isSending) return;
    const message = this.text.trim();
    if (!message) return this.show({ phrase: 'feedbackEmpty', reason: '' });
    this.show(undefined, true);
    const event = new PairsSimonFeedbackEvent(message);
    this.host.dispatchEvent(event);
    if (!event.response) return this.fail();
    try {
      await event.response;
    } catch (error) {
      return this.fail(error instanceof Error ? error.message : '');
    }
    this.text = '';
    this.show();
    this.onAnswer(true);
  };

  private fail(reason = ''): void {
    this.show({ phrase: 'feedbackFailed', reason });
    this.onAnswer(false);
  }

  private show(error?: FeedbackForm['error'], isSending = false): void {
    this.error = error;
    this.isSending = isSending;
    this.host.requestUpdate();
  }
}

/* eslint-disable lit-a11y/no-autofocus -- It is how a dialog is told where its focus starts. */
import { html } from 'lit';
import type { Say } from '../elements/core/phrases.js';
import type { GamePhrase } from './phrases.js';

/** What a game asks before it drops something of the player's. Each is a phrase. */
export interface Question<Key extends string> {
  readonly heading: Key;
  /** What would be lost. */
  readonly warning: Key;
  readonly yes: Key;
  /** By default, `keepPlaying`. */
  readonly no?: Key;
}

/** The safe answer has the focus, and closing the dialog gives it too. */
export function questionDialog<Key extends string>(
  { heading, warning, yes, no }: Question<Key>,
  say: Say<Key | GamePhrase>,
  answer: (isYes: boolean) => void,
): unknown {
  return html`<pairs-dialog
    open
    class="question"
    exportparts="dialog"
    heading=${say(heading)}
    .wording=${{ close: say('close') }}
    @pairs-close=${() => answer(false)}
  >
    <p>${say(warning)}</p>
    <div class="answers">
      <pairs-button exportparts="button" variant="primary" autofocus @click=${() => answer(false)}
        >${say(no ?? 'keepPlaying')}</pairs-button
      >
      <pairs-button exportparts="button" @click=${() => answer(true)}>${say(yes)}</pairs-button>
    </div>
  </pairs-dialog>`;
}

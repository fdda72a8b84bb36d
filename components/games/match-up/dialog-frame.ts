import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Action } from './buttons.js';
import type { MatchUpPhrase, Words } from './phrases.js';

/** Each dialog goes by the phrase of its heading. */
export type DialogName = Extract<MatchUpPhrase, 'play' | 'help' | 'leaderboard' | 'myTimes' | 'cleared'>;

export interface DialogContent {
  readonly body: unknown;
  /** They stay in view while the body scrolls. */
  readonly buttons: readonly unknown[];
}

export function dialog(
  name: DialogName,
  { body, buttons }: DialogContent,
  close: Action,
  words: Words,
): unknown {
  // Keyed, so that each one opens afresh and is announced by its own heading.
  return keyed(
    name,
    html`<pairs-dialog
      open
      class=${name}
      exportparts="dialog"
      heading=${words.say(name)}
      .wording=${words.wording}
      @pairs-close=${close}
    >
      <div class="content">${body}</div>
      <div class="actions footer">${buttons}</div>
    </pairs-dialog>`,
  );
}

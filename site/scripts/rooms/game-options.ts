// What the form asks about each game, and what the answer asks for. The server fits that to the deck.
import { html } from 'lit';
import '../../../components/elements/pairs-field/define.js';
import { wantedFrom } from '../../../components/rules/options.js';
import { FieldError } from '../page/action.js';
import type { ListedGame } from '../page/listed-games.js';
import { choiceFields } from '../play/choice-fields.js';
import type { Picked } from '../play/preset.js';
import { sayOfActivities as say } from './say.js';

/** Somebody else's game may have options that it does not list, so they are typed as JSON. */
const isTyped = ({ isExtra, hasElement, choices }: ListedGame): boolean => isExtra && !hasElement && !choices;

export function optionsField(game: ListedGame, picked?: Picked): unknown {
  if (!isTyped(game)) return choiceFields(game.choices, picked);
  return html`<pairs-field>
    <label for="options">${say('options')}</label>
    <input id="options" name="options" dir="ltr" spellcheck="false" autocapitalize="off" placeholder="{}" />
    <p slot="hint" class="hint">${say('optionsHint')}</p>
  </pairs-field>`;
}

export function readOptions(game: ListedGame, data: FormData): unknown {
  if (!isTyped(game)) return wantedFrom(game, data);
  try {
    return JSON.parse((data.get('options') as string).trim() || '{}');
  } catch {
    throw new FieldError(say('badOptions'), 'options');
  }
}

// What stands beside the chameleon when no round is under way.
import { html, nothing } from 'lit';
import { type ChameleonState, levelsCleared } from '../../rules/chameleon/rules.js';
import { blunder, type Voice } from './commentary.js';
import { type Action, button } from './controls.js';
import { describeStanding, type SavedGame } from './saved-game.js';
import type { ChameleonSay } from './phrases.js';

type Actions<Name extends string> = Readonly<Record<Name, Action>>;

export function welcome(say: ChameleonSay, strictMode: unknown, on: Actions<'instruct' | 'start'>): unknown {
  return html`<h2 class="title">${say('title')}</h2>
    <p>${say('tagline')}</p>
    <div class="actions">
      ${button(say('start'), on.start, 'leads')} ${button(say('showMe'), on.instruct)}
    </div>
    ${strictMode}`;
}

export function offer(
  say: ChameleonSay,
  saved: SavedGame,
  on: Actions<'carryOn' | 'anew' | 'settle'>,
): unknown {
  const canSettle = saved.standing === 'savedShown' && saved.level > 1;
  return html`<h2>${say('welcomeBack')}</h2>
    <p>${say('savedAt', { level: saved.level })} <strong>${describeStanding(saved, say)}</strong></p>
    <div class="actions">
      ${button(say('continue'), on.carryOn, 'leads')} ${button(say('anew'), on.anew)}
      ${canSettle ? button(say('settle'), on.settle) : nothing}
    </div>`;
}

export function paused(say: ChameleonSay, on: Actions<'resume' | 'restart'>): unknown {
  return html`<h2>${say('paused')}</h2>
    <div class="actions">
      ${button(say('resume'), on.resume, 'leads')} ${button(say('restart'), on.restart)}
    </div>`;
}

export function result(game: ChameleonState, voice: Voice, isHighest: boolean): unknown {
  const { say } = voice;
  // The result has been announced, so what takes the focus has a name that does not repeat it.
  return html`<div class="unseen" role="group" aria-label=${say('outcome')} tabindex="-1" data-focus></div>
    <h2>${say('over')}</h2>
    <p>
      <strong class="score">${say('result', { levels: levelsCleared(game) })}</strong>
      ${isHighest ? say('newHighest') : nothing} ${blunder(game, voice)}
    </p>`;
}

/** The mail has no recipient: the player addresses it in their own mail program. */
export function closing(say: ChameleonSay, levels: number, highest: number, restart: Action): unknown {
  const subject = encodeURIComponent(say('emailSubject'));
  const body = encodeURIComponent(`${say('result', { levels })}\r\n${say('highest', { level: highest })}`);
  const mail = `mailto:?subject=${subject}&body=${body}`;
  return html`<slot name="actions"></slot>
    <div class="actions">
      ${button(say('restart'), restart)}
      <pairs-button exportparts="button" href=${mail}>${say('email')}</pairs-button>
    </div>`;
}

import { html, nothing } from 'lit';
import { button } from '../../../kit/controls/buttons.js';
import type { JoinForm } from '../join-form.js';
import type { MemberSession } from '../member-session.js';
import type { RoomSession } from '../room-session.js';
import { joinButton } from './join.js';
import type { Words } from './words.js';

/** The form that asks for a pass. */
export function passScreen(form: JoinForm, words: Words): unknown {
  const { typed = '', fault } = form.pass ?? {};
  const { say } = words;
  const join = (fields: HTMLFormElement): unknown => {
    const pass = fields.querySelector('input')?.value.trim();
    return pass ? form.joinByPass(pass) : fields.querySelector('pairs-field')?.report(say('passEmpty'));
  };
  return html`<div class="sheet" part="sheet">
    <form novalidate @submit=${(event: Event) => event.preventDefault()}>
      <pairs-field .error=${fault && say(fault)}>
        <label for="pass">${say('yourPass')}</label>
        <input
          id="pass"
          name="pass"
          part="input"
          dir="ltr"
          .value=${typed}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          data-focus
        />
        <p slot="hint" class="hint">${say('passHint')}</p>
      </pairs-field>
      <slot name="consent"></slot>
      ${joinButton(form, words, join)} ${button(say('noPass'), () => form.askForPass(false))}
    </form>
  </div>`;
}

/** In two groups for the eye, and a character at a time for a screen reader. */
const spelled = (pass: string): unknown =>
  html`<p class="pass" part="pass" dir="ltr" translate="no">
    <span aria-hidden="true">${pass.slice(0, 5)}-${pass.slice(5)}</span>
    <span class="unseen">${[...pass].join(', ')}</span>
  </p>`;

/** The member's own pass, and the way to be forgotten in this browser. */
export function passDialog(session: RoomSession, current: MemberSession, { say }: Words): unknown {
  if (!current.isPassOnShow) return nothing;
  const { member, status } = current;
  const close = (event: Event): void => {
    event.stopPropagation();
    current.showPass(false);
  };
  const pass = status
    ? [spelled(status.pass), html`<p>${say('passUse', { name: member.name })}</p>`]
    : html`<p>${say(current.isOffline ? 'offline' : 'opening')}</p>`;
  return html`<pairs-dialog open exportparts="dialog" heading=${say('myPass')} @pairs-close=${close}>
    <div class="own-pass">
      ${session.showsPass ? pass : html`<p>${say('passWithheld')}</p>`}
      <p class="hint">${say('forgetHint')} ${session.activity?.game?.isBusy ? say('leaveWarning') : ''}</p>
      ${button(say('forgetMe'), () => session.leaveForGood())}
    </div>
  </pairs-dialog>`;
}

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EmojiBuilder } from '../../../elements/emoji-builder/emoji-builder.js';
import { button } from '../../../kit/controls/buttons.js';
import { nameFault } from '../refusals.js';
import type { RoomSession } from '../room-session.js';
import { message } from './message.js';
import type { Words } from './words.js';

function continueButton(session: RoomSession, { say }: Words): unknown {
  const { returning } = session.form;
  return returning
    ? button(say('continueAs', { name: returning.name }), () => session.admit(returning))
    : nothing;
}

function nameField({ settings }: RoomSession, { say }: Words): unknown {
  if (settings.generatesNames)
    return html`<pairs-field><p class="given">${say('nameGiven')}</p></pairs-field>`;
  return html`<pairs-field>
    <label for="name">${say('yourName')}</label>
    <input
      id="name"
      name="name"
      part="input"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      data-focus
    />
    <p slot="hint" class="hint">${say('nameHint')}</p>
  </pairs-field>`;
}

/** Runs on the button's click, which Enter also makes: a sandboxed frame fires no `submit`. */
async function submit(event: Event, session: RoomSession, { say, language }: Words): Promise<void> {
  event.preventDefault();
  if (session.form.isSending) return;
  const form = (event.currentTarget as Element).closest('form') as HTMLFormElement;
  const name = form.querySelector<HTMLInputElement>('#name')?.value;
  const report = (error: string): void => form.querySelector('pairs-field')?.report(error);
  const fault = name === undefined ? undefined : nameFault(name, say);
  if (fault) return report(fault);
  const refusal = await session.join(name ?? '', language);
  if (refusal) report(say(refusal));
}

/** The form that asks for a name and an avatar, or why nobody can join. */
export function joinScreen(session: RoomSession, words: Words, redraw: () => void): unknown {
  const { form, settings } = session;
  const { say } = words;
  const notice = form.notice ? say(form.notice) : '';
  if (settings.isLocked) return message(`${notice} ${say('locked')}`.trim(), continueButton(session, words));
  const choose = ({ target }: Event): void => {
    form.avatar = (target as EmojiBuilder).value;
    redraw();
  };
  const join = (event: Event): unknown => submit(event, session, words);
  // Keyed, so that the next person finds nothing of the last one's.
  return keyed(
    form,
    html`<div class="sheet" part="sheet">
      <form novalidate @submit=${join}>
        ${notice ? html`<p class="notice" tabindex="-1" data-focus>${notice}</p>` : nothing}
        <details>
          <summary>
            <emoji-face code=${form.avatar} aria-hidden="true"></emoji-face
            ><span>${say('changeAvatar')}</span>
          </summary>
          <emoji-builder value=${form.avatar} @change=${choose}></emoji-builder>
        </details>
        ${nameField(session, words)}
        <slot name="consent"></slot>
        <pairs-button
          type="submit"
          variant="primary"
          exportparts="button, button: primary"
          data-focus
          @click=${join}
        >
          ${say(form.isSending ? 'joining' : 'join')}
        </pairs-button>
        ${continueButton(session, words)}
      </form>
    </div>`,
  );
}

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { EmojiBuilder } from '../../../elements/emoji-builder/emoji-builder.js';
import { button } from '../../../kit/controls/buttons.js';
import type { RoomSettings } from '../../../protocol/rooms.js';
import type { JoinForm } from '../join-form.js';
import { nameFault } from '../refusals.js';
import { message } from './message.js';
import type { Words } from './words.js';

/** Everyone who has joined in this browser, the latest first. */
function knownMembers(form: JoinForm, { say }: Words): unknown {
  const { known } = form;
  if (!known.length) return nothing;
  return html`<section class="known">
    <h3>${say('playedHere')}</h3>
    <ul>
      ${repeat(
        known,
        ({ id }) => id,
        (member) => {
          const face = html`<emoji-face code=${member.avatar} aria-hidden="true"></emoji-face>`;
          return html`<li>
            ${button([face, say('continueAs', { name: member.name })], () => form.pick(member))}
          </li>`;
        },
      )}
    </ul>
  </section>`;
}

function nameField({ generatesNames }: RoomSettings, { say }: Words): unknown {
  if (generatesNames) return html`<pairs-field><p class="given">${say('nameGiven')}</p></pairs-field>`;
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

/** It acts on its click, which Enter in a field also makes: a sandboxed frame fires no `submit`. */
export function joinButton(
  form: JoinForm,
  { say }: Words,
  join: (fields: HTMLFormElement) => unknown,
): unknown {
  const onClick = (event: Event): void => {
    event.preventDefault();
    if (!form.isSending) join((event.currentTarget as Element).closest('form') as HTMLFormElement);
  };
  return html`<pairs-button
    type="submit"
    variant="primary"
    exportparts="button, button: primary"
    data-focus
    @click=${onClick}
  >
    ${say(form.isSending ? 'joining' : 'join')}
  </pairs-button>`;
}

async function submit(fields: HTMLFormElement, form: JoinForm, { say, language }: Words): Promise<void> {
  const name = fields.querySelector<HTMLInputElement>('#name')?.value;
  const report = (error: string): void => fields.querySelector('pairs-field')?.report(error);
  const fault = name === undefined ? undefined : nameFault(name, say);
  if (fault) return report(fault);
  const refusal = await form.joinByName(name ?? '', language);
  if (refusal) report(`${say(...refusal)} ${form.mayNeedPass ? say('takenByYou') : ''}`.trim());
}

/** The form that asks for a name and an avatar, or why nobody new can join; and the ways back in for a member. */
export function joinScreen(
  form: JoinForm,
  settings: RoomSettings,
  words: Words,
  redraw: () => void,
): unknown {
  const { say } = words;
  const notice = form.wasShutOut ? `${say('removed')} ${say('removedWhy')}` : '';
  const toPass = button(say('havePass'), () => form.askForPass(true));
  if (settings.isLocked)
    return message(`${notice} ${say('locked')}`.trim(), toPass, knownMembers(form, words));
  const choose = ({ target }: Event): void => {
    form.avatar = (target as EmojiBuilder).value;
    redraw();
  };
  // Keyed, so that the next person finds nothing of the last one's.
  return keyed(
    form,
    html`<div class="sheet joining" part="sheet">
      <form novalidate @submit=${(event: Event) => event.preventDefault()}>
        ${notice ? html`<p class="notice" tabindex="-1" data-focus>${notice}</p>` : nothing}
        <details>
          <summary>
            <emoji-face code=${form.avatar} aria-hidden="true"></emoji-face
            ><span>${say('changeAvatar')}</span>
          </summary>
          <emoji-builder value=${form.avatar} @change=${choose}></emoji-builder>
        </details>
        ${nameField(settings, words)}
        <slot name="consent"></slot>
        <div class="ways-in">
          ${joinButton(form, words, (fields) => submit(fields, form, words))} ${toPass}
        </div>
      </form>
      ${knownMembers(form, words)}
    </div>`,
  );
}

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EmojiBuilder } from '../../../elements/emoji-builder/emoji-builder.js';
import { button } from '../../../kit/controls/buttons.js';
import { nameFault } from '../refusals.js';
import type { Visit } from '../visit.js';
import { message } from './message.js';
import type { Words } from './words.js';

function comeBack(visit: Visit, { say }: Words): unknown {
  const { returning } = visit.entrance;
  return returning
    ? button(say('continueAs', { name: returning.name }), () => visit.admit(returning))
    : nothing;
}

function nameField({ settings }: Visit, { say }: Words): unknown {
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

async function submit(event: SubmitEvent, visit: Visit, { say, language }: Words): Promise<void> {
  event.preventDefault();
  if (visit.entrance.isJoining) return;
  const form = event.currentTarget as HTMLFormElement;
  const name = form.querySelector<HTMLInputElement>('#name')?.value;
  const report = (error: string): void => form.querySelector('pairs-field')?.report(error);
  const fault = name === undefined ? undefined : nameFault(name, say);
  if (fault) return report(fault);
  const refusal = await visit.join(name ?? '', language);
  if (refusal) report(say(refusal));
}

/** The form that asks for a name and an avatar, or why nobody can join. */
export function joinScreen(visit: Visit, words: Words, redraw: () => void): unknown {
  const { entrance, settings } = visit;
  const { say } = words;
  const notice = entrance.notice ? say(entrance.notice) : '';
  if (settings.isLocked) return message(`${notice} ${say('locked')}`.trim(), comeBack(visit, words));
  const choose = ({ target }: Event): void => {
    entrance.avatar = (target as EmojiBuilder).value;
    redraw();
  };
  // Keyed, so that the next person finds nothing of the last one's.
  return keyed(
    entrance,
    html`<div class="sheet" part="sheet">
      <form novalidate @submit=${(event: SubmitEvent) => submit(event, visit, words)}>
        ${notice ? html`<p class="notice" tabindex="-1" data-focus>${notice}</p>` : nothing}
        <details>
          <summary>
            <emoji-face code=${entrance.avatar} aria-hidden="true"></emoji-face
            ><span>${say('changeAvatar')}</span>
          </summary>
          <emoji-builder value=${entrance.avatar} @change=${choose}></emoji-builder>
        </details>
        ${nameField(visit, words)}
        <pairs-button type="submit" variant="primary" exportparts="button, button: primary" data-focus>
          ${say(entrance.isJoining ? 'joining' : 'join')}
        </pairs-button>
        ${comeBack(visit, words)}
      </form>
    </div>`,
  );
}

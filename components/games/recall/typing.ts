// The text box. It is no form, since a sandboxed frame may not submit one. It keeps the focus from one question to
// the next, and is never read-only, so that a phone's keyboard stays open.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { button, LEADING } from '../../kit/index.js';
import { MOST_TEXT } from '../../rules/index.js';
import { faceAt } from '../../rules/recall/faces.js';
import { typeableFor } from '../../rules/recall/question.js';
import type { RecallState } from '../../rules/recall/rules.js';
import { followArrows } from './arrows.js';
import { shownPrompt } from './conceal.js';
import { keepFocus, type View } from './face.js';
import { specialLetters } from './letters.js';

/** Safari ends a composition before it reports the Enter that did so, which then has only this code to show for it. */
const INPUT_METHOD_KEY = 229;

type FindBox = () => HTMLInputElement;

function insert(box: HTMLInputElement, letter: string): void {
  const { selectionStart, selectionEnd, value } = box;
  const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length];
  if (value.length - (end - start) + letter.length <= MOST_TEXT) box.setRangeText(letter, start, end, 'end');
  box.focus({ preventScroll: true });
}

function letterButtons(
  letters: readonly string[],
  label: string,
  type: (letter: string) => unknown,
  lang?: string,
): unknown {
  if (!letters.length) return nothing;
  const key = (letter: string, index: number): unknown =>
    html`<button
      part="letter"
      lang=${lang ?? nothing}
      tabindex=${index ? -1 : 0}
      @click=${() => type(letter)}
    >
      ${letter}
    </button>`;
  return html`<div
    class="letters"
    role="group"
    aria-label=${label}
    dir="auto"
    translate="no"
    @keydown=${followArrows}
    @mousedown=${keepFocus}
  >
    ${letters.map(key)}
  </div>`;
}

export function typing(state: RecallState, { scene, media }: View, findBox: FindBox): unknown {
  const { deck, options, question, verdict } = state;
  const { say, move, isReplay } = scene;
  const places = typeableFor(deck, options, question);
  const [lang, ...otherLangs] = new Set(places.map((place) => faceAt(deck, place).lang));
  const boxLang = options.ask === 'listen' || !otherLangs.length ? lang : undefined;
  const columns = places.map(({ face }) => face);
  const label = say('letters');

  const submit = (): void => {
    const text = findBox().value.trim();
    const prompt = shownPrompt(state, scene);
    if (verdict) move('next');
    else if (text) move('type', undefined, text);
    else if (media.canPlay(prompt)) media.play(prompt);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
    event.preventDefault();
    if (!event.repeat) submit();
  };
  const action = verdict
    ? button(say('next'), submit, LEADING)
    : button(say('check'), submit, { primary: true });
  const typeLetter = (letter: string): unknown => findBox().dataset.result || insert(findBox(), letter);

  return html`<div class="typing">
    <input
      part="box"
      aria-label=${say('answer')}
      lang=${boxLang ?? nothing}
      dir="auto"
      maxlength=${MOST_TEXT}
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      writingsuggestions="false"
      enterkeyhint="go"
      data-result=${verdict?.result ?? nothing}
      ?data-focus=${!verdict}
      ?disabled=${isReplay}
      .value=${guard([state], () => live(verdict?.text ?? ''))}
      @beforeinput=${(event: InputEvent) => verdict && event.preventDefault()}
      @keydown=${onKey}
    />
    ${
      isReplay
        ? nothing
        : [
            keyed(Boolean(verdict), html`<div class="submit" @mousedown=${keepFocus}>${action}</div>`),
            guard([deck, columns.join(), boxLang, label], () =>
              letterButtons(specialLetters(deck, columns), label, typeLetter, boxLang),
            ),
          ]
    }
  </div>`;
}

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEAST_ENTRIES } from '../../../components/rules/deck.js';
import type { Answer } from './list/choices.js';
import { isQuestion, type Offer, type Remark } from './remark.js';
import { say, sayRemark } from './say.js';

const SHOWN_OF_A_KIND = 3;
const MOST_BUTTONS = 3;

export type OnAnswer = (answer: Answer, remark: Remark) => unknown;

/** A list is not called ready while there is a question about it. */
export function summaryOf(count: number, remarks: readonly Remark[]): string {
  if (count < LEAST_ENTRIES) return say('tooFew');
  return say(remarks.some(isQuestion) ? 'inDoubt' : 'ready', { count });
}

/** Questions come first. */
function byKind(remarks: readonly Remark[]): Remark[][] {
  const kinds = new Set([...remarks.filter(isQuestion), ...remarks].map(({ phrase }) => phrase));
  return [...kinds].map((kind) => remarks.filter(({ phrase }) => phrase === kind));
}

function controls(remark: Remark, onAnswer: OnAnswer): unknown {
  const { offers = [], confirmation } = remark;
  function press({ target, detail }: MouseEvent, answer: Answer): void {
    // The second click of a double one would answer whatever question had moved into this place.
    if (detail > 1) return;
    // The button is about to go. The summary stands before the list, and says what came of the answer.
    ((target as Element).closest('ul')?.previousElementSibling as HTMLElement).focus();
    onAnswer(answer, remark);
  }
  const button = (offer: Offer): unknown =>
    html`<button type="button" @click=${(event: MouseEvent) => press(event, offer.answer)}>
      ${sayRemark(offer)}
    </button>`;
  function choose({ target }: Event): void {
    const offer = offers[(target as HTMLSelectElement).selectedIndex - 1];
    if (offer) onAnswer(offer.answer, remark);
  }
  const menu = html`<select aria-label=${say('otherReadings')} @change=${choose}>
    <option .selected=${live(true)}>${say('otherReadings')}</option>
    ${offers.map((offer) => html`<option>${sayRemark(offer)}</option>`)}
  </select>`;
  return [
    confirmation ? button({ phrase: 'confirm', answer: confirmation }) : nothing,
    offers.length > MOST_BUTTONS ? menu : offers.map(button),
  ];
}

/**
 * The first few remarks of each kind, with the readings that they offer. `beside` can give the others a button.
 * It goes right after a summary that can take the focus.
 */
export function remarkList(
  remarks: readonly Remark[],
  onAnswer: OnAnswer,
  beside?: (remark: Remark) => unknown,
): unknown {
  const item = (remark: Remark): unknown =>
    html`<li ?data-question=${isQuestion(remark)}>
      <span>${sayRemark(remark)}</span>
      ${remark.offers ? controls(remark, onAnswer) : beside?.(remark)}
    </li>`;

  function kind(alike: readonly Remark[]): unknown {
    const shown = alike.filter((remark, index) => index < SHOWN_OF_A_KIND || isQuestion(remark));
    const count = alike.length - shown.length;
    const more = count ? html`<li class="hint">${say('moreLikeThis', { count })}</li>` : nothing;
    return [shown.map(item), more];
  }

  return html`<ul class="remarks" ?hidden=${!remarks.length}>
    ${byKind(remarks).map(kind)}
  </ul>`;
}

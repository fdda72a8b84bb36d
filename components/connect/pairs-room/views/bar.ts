import { html, nothing } from 'lit';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import type { Seat } from '../seat.js';
import type { Visit } from '../visit.js';
import type { Words } from './words.js';

/** Not a live region: it changes with the rivals' games. */
function standing({ board }: Visit, { race, isCutOff }: Seat, { say }: Words): string {
  const { standings } = race;
  if (isCutOff) return say('reconnecting');
  if (standings && race.isPlaying)
    return say('finishedCount', { finished: standings.finished, total: standings.total });
  return board.page?.me ? say('standing', { rank: board.page.me.rank, total: board.page.total }) : '';
}

/** The room's title, who is playing, and how they stand. */
export function bar(visit: Visit, words: Words): unknown {
  const { seat, settings } = visit;
  const title = html`<h2 dir="auto">${settings.title}</h2>`;
  if (!seat) return html`<div class="bar alone" part="bar">${title}</div>`;
  const note = standing(visit, seat, words);
  return html`<div class="bar" part="bar">
    <emoji-face code=${seat.member.avatar} aria-hidden="true"></emoji-face>
    <div class="who ${note ? 'with-note' : ''}">
      ${title}
      <p><bdi>${seat.member.name}</bdi> <span class="hint">${note}</span></p>
    </div>
    ${settings.isClosed ? nothing : button(words.say('nextPlayer'), () => visit.askToLeave())}
  </div>`;
}

export function leaveQuestion(visit: Visit, { say }: Words): unknown {
  if (!visit.isAskingToLeave) return nothing;
  const stay = (event?: Event): void => {
    event?.stopPropagation();
    visit.stay();
  };
  return html`<pairs-dialog open exportparts="dialog" heading=${say('leaveAsk')} @pairs-close=${stay}>
    <p>${say('leaveWarning')}</p>
    <div class="answers">
      ${button(say('keepPlaying'), stay, LEADING)} ${button(say('leaveYes'), () => visit.leave())}
    </div>
  </pairs-dialog>`;
}

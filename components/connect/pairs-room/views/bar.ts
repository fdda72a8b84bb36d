import { html, nothing } from 'lit';
import { button } from '../../../kit/controls/buttons.js';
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
  // A slip of the finger must not end a game.
  const canLeave = !visit.game?.seed || visit.game.element.state === 'paused';
  return html`<div class="bar" part="bar">
    <emoji-face code=${seat.member.avatar} aria-hidden="true"></emoji-face>
    <div class="who">
      ${title}
      <p><bdi>${seat.member.name}</bdi> <span class="hint">${standing(visit, seat, words)}</span></p>
    </div>
    ${canLeave && !settings.isClosed ? button(words.say('nextPlayer'), () => visit.leave()) : nothing}
  </div>`;
}

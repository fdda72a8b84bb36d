import { html, nothing } from 'lit';
import { type Deck, type DeckFace, facesOf } from '../../../../components/rules/deck.js';
import type { MissedEntries } from '../../../../components/protocol/rooms.js';
import { find } from '../../../scripts/page/dom.js';
import type { LiveRoom } from '../live-room.js';
import { andMore, emptyNote } from '../parts.js';
import { say } from '../say.js';
import { Digest } from './digest.js';

const MOST_SHOWN = 50;

const face = ({ text, description, lang }: DeckFace): unknown =>
  html`<bdi lang=${lang ?? nothing}>${text ?? description}</bdi> `;

export function connectMissed(live: LiveRoom, deck: Deck): void {
  function view({ games, entries }: MissedEntries): unknown {
    const [worst] = entries;
    if (!worst) return emptyNote(say('noMisses'));
    const rows = entries.slice(0, MOST_SHOWN).map(
      ({ entry, misses, members }) =>
        html`<li>
          <div class="faces">${facesOf(deck[entry] ?? []).map(face)}</div>
          <pairs-progress aria-hidden="true" .value=${misses / worst.misses}></pairs-progress>
          <p class="hint">${say('misses', { misses, members })}</p>
        </li>`,
    );
    return html`<p class="hint">${say('missedIn', { count: games })}</p>
      <ol class="missed">
        ${rows}
      </ol>
      ${andMore(entries.length - MOST_SHOWN)}`;
  }
  new Digest(live, find('#missed'), live.routes.missed, view);
}

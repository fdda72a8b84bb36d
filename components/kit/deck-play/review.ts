import { html, nothing } from 'lit';
import type { Say } from '../../elements/core/phrases.js';
import { directionOf } from '../../elements/pairs-card-face/writing.js';
import {
  type Deck,
  type DeckEntry,
  type DeckFace,
  facesOf,
  LEAST_ENTRIES,
  noteOf,
} from '../../rules/deck.js';
import type { EntryMisses } from '../../rules/game.js';
import type { DeckPhrase } from './phrases.js';

/** As many as one level of pairs holds. */
export const MOST_REVIEWED = 8;

/** The missed entries as a deck, made up with another if there is only one. */
export function practiceDeck(deck: Deck, missed: readonly EntryMisses[]): Deck {
  const entries = new Set([...missed.map(({ entry }) => entry), ...deck.keys()]);
  return [...entries]
    .slice(0, Math.max(missed.length, LEAST_ENTRIES))
    .map((entry) => deck[entry] as DeckEntry);
}

function faceItem({ text, image, description = '', lang }: DeckFace): unknown {
  const words = text ?? description;
  return image
    ? html`<pairs-card-face
        class="faced"
        lang=${lang ?? nothing}
        .image=${image}
        .text=${text}
        .description=${description}
      ></pairs-card-face>`
    : html`<span class="faced" lang=${lang ?? nothing} dir=${directionOf(words, lang)} translate="no"
        >${words}</span
      >`;
}

export const entryFaces = (entry: DeckEntry): unknown =>
  facesOf(entry).map((face) => html`${faceItem(face)} `);

export function missedList(deck: Deck, missed: readonly EntryMisses[], say: Say<DeckPhrase>): unknown {
  if (!missed.length) return html`<p>${say('noMisses')}</p>`;
  const item = ({ entry, misses }: EntryMisses): unknown => {
    const given = deck[entry] as DeckEntry;
    const note = noteOf(given);
    return html`<li>
      ${entryFaces(given)}
      <span class="hint count">${say('entryMisses', { misses })}</span>
      ${note ? html`<p class="hint" dir="auto">${note}</p>` : nothing}
    </li>`;
  };
  return html`<p>${say('missedMost')}</p>
    <ol class="missed-entries">
      ${missed.map(item)}
    </ol>`;
}

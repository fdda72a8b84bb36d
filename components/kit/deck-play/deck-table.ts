import { html, nothing } from 'lit';
import type { Say } from '../../elements/core/phrases.js';
import type { DeckFace } from '../../rules/deck.js';
import { MISS_SHOWN_MS, type Table } from '../../rules/matching.js';
import type { Sentence } from '../controllers/announcer.js';
import type { CardFace } from '../controls/cards.js';
import type { BasicScene } from '../game.js';
import { latestCards } from './dealt-deck.js';
import type { DeckPhrase } from './phrases.js';

/** So many letters can be read in the time that any miss is shown for. Each further one adds to it. */
const LETTERS_AT_A_GLANCE = 20;
const MS_PER_LETTER = 60;
/** Text longer than this needs more room than the counters have. */
const LONG_TEXT = 100;

/** What there is to know of a table that has a deck's faces. */
export interface DeckTable {
  readonly table: Table;
  /** By card. */
  readonly faces: readonly DeckFace[];
  /** The cards that are too small for their faces. */
  readonly cramped: ReadonlySet<number>;
  readonly note?: string;
}

const wordsOf = ({ text = '' }: DeckFace = {}): string => text;

function faceView({ text, image, audio, description, lang }: DeckFace): unknown {
  return html`<pairs-card-face
    lang=${lang ?? nothing}
    ?audible=${Boolean(audio)}
    .text=${text}
    .image=${image}
    .description=${description}
  ></pairs-card-face>`;
}

/** The game plays a face's sound, since it may be muted, so the card is handed such a face ready made. */
export const cardFace = (face: DeckFace = {}): CardFace =>
  face.audio ? { description: face.description, lang: face.lang, art: faceView(face) } : face;

/** A face for a screen reader, which changes its voice for another language. */
export function spoken({ description, lang }: DeckFace = {}): Sentence {
  const textContent = `${description}.`;
  return lang ? Object.assign(document.createElement('span'), { lang, textContent }) : textContent;
}

/** The play time, held back for as long as the latest card takes to read. */
export function readingTime({ table, faces }: DeckTable, time: number): number {
  const letters = wordsOf(faces[latestCards(table).at(-1) ?? -1]).length;
  return Math.max(table.turnedAt, time - Math.max(0, letters - LETTERS_AT_A_GLANCE) * MS_PER_LETTER);
}

/**
 * What needs more room than a card has: a note, or a turned card's face. It lies over the counters, where it hides no
 * card. Screen readers have been told already.
 */
export function spotlight(
  shown: DeckTable,
  { time, status, isMuted }: BasicScene,
  say: Say<DeckPhrase>,
): unknown {
  const { table, faces, cramped, note } = shown;
  const isInView = table.open.length > 0 || status !== 'playing' || time < table.turnedAt + MISS_SHOWN_MS;
  const turned = isInView ? latestCards(table) : [];
  const isUnheard = isMuted && faces[turned.at(-1) ?? -1]?.audio;
  const words = note ?? (isUnheard ? say('soundIsOff') : undefined);
  const face = words ? { text: words } : faces[turned.findLast((card) => cramped.has(card)) ?? -1];
  if (!face || status === 'paused') return nothing;
  return html`<div
    class="spotlight ${note ? 'noted' : ''} ${wordsOf(face).length > LONG_TEXT ? 'long' : ''}"
    part=${note ? 'note' : 'enlarged'}
    aria-hidden="true"
  >
    ${faceView(face)}
  </div>`;
}

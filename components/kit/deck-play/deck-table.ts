import { html, nothing } from 'lit';
import { widthOf } from '../../elements/pairs-card-face/writing.js';
import type { DeckFace } from '../../rules/deck.js';
import { MISS_SHOWN_MS, type Table } from '../../rules/matching.js';
import type { Sentence } from '../controllers/announcer.js';
import type { CardFace } from '../controls/cards.js';
import type { BasicScene } from '../game.js';
import { type DealtLevel, latestCards } from './dealt-deck.js';

/** So many letters can be read in the time that any miss is shown for. Each further one adds to it. */
const LETTERS_AT_A_GLANCE = 20;
const MS_PER_LETTER = 60;
/** So many letters can be read on one line of a phone. */
const LETTERS_A_LINE = 32;

/** What there is to know of a table that has a deck's faces. */
export interface DeckTable {
  readonly table: Table;
  /** By card. */
  readonly faces: readonly DeckFace[];
  /** The cards that are too small for their faces. */
  readonly cramped: ReadonlySet<number>;
  readonly note?: string;
  /** Why the latest card's sound was not heard. */
  readonly whyUnheard?: string;
}

const linesOf = (text?: string): number => Math.ceil(widthOf(text) / LETTERS_A_LINE);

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
  const letters = widthOf(faces[latestCards(table).at(-1) ?? -1]?.text);
  return Math.max(table.turnedAt, time - Math.max(0, letters - LETTERS_AT_A_GLANCE) * MS_PER_LETTER);
}

/** The most lines that a level's spotlight can need on a phone: for its longest texts and its longest note. */
export function spotlightLines({ faces, notes }: DealtLevel, setSize: number): number {
  const lines = faces.map(({ text }) => linesOf(text)).sort((one, other) => other - one);
  return lines.slice(0, setSize).reduce((sum, each) => sum + each, Math.max(...notes.map(linesOf)));
}

/**
 * What needs more room than a card has: the words of each turned card that is too small for them, and a note. It lies
 * over the counters, where it hides no card. Screen readers have been told already.
 */
export function spotlight(
  { table, faces, cramped, note, whyUnheard }: DeckTable,
  { time, status }: BasicScene,
): unknown {
  const isInView = !table.missed.length || time < table.turnedAt + MISS_SHOWN_MS;
  const enlarged = latestCards(table).flatMap((card) => (cramped.has(card) && faces[card]) || []);
  const remark = note ?? whyUnheard;
  const rows = remark ? [...enlarged, { text: remark }] : enlarged;
  if (!rows.length || !isInView || status === 'paused') return nothing;
  const row = ({ description, text = description, lang }: DeckFace): unknown =>
    html`<div .style=${`flex: ${linesOf(text)}`}>${faceView({ text, lang })}</div>`;
  return html`<div
    class="spotlight ${note ? 'noted' : ''}"
    part=${note ? (enlarged.length ? 'note enlarged' : 'note') : 'enlarged'}
    aria-hidden="true"
  >
    ${rows.map(row)}
  </div>`;
}

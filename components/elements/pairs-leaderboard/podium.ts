import { html, nothing } from 'lit';
import type { RichCell, ScoreCell, ScoreRow } from '../score-table/model.js';

const PLACES = [1, 2, 3];

const richCell = (cell: ScoreCell): RichCell =>
  typeof cell === 'object' ? (cell ?? {}) : { text: String(cell ?? '') };

/** Gives one of the first three its medal in the table. */
export const withMedal = (row: ScoreRow): ScoreRow =>
  PLACES.includes(Number(row.rank))
    ? { ...row, rank: { text: String(Number(row.rank)), part: `medal medal-${Number(row.rank)}` } }
    : row;

/** A picture of the first three rows. Its words are drawn by CSS, so that a search or a copy finds each name once. */
export function podium(rows: readonly ScoreRow[], scoreKey = 'score', hasAvatars = true): unknown {
  const steps = PLACES.map((place) => {
    const row = rows[place - 1];
    const { image } = richCell(row?.avatar);
    const avatar = image ? html`<img src=${image} alt="" />` : html`<span class="blank"></span>`;
    return html`<div class="place place-${place} ${row ? '' : 'vacant'}">
      ${place === 1 ? html`<pairs-icon name="crown"></pairs-icon>` : nothing} ${hasAvatars ? avatar : nothing}
      <bdi data-text=${richCell(row?.name).text ?? ''}></bdi>
      <span class="score" data-text=${richCell(row?.[scoreKey]).text ?? ''}></span>
      <div class="step" part="step" data-text=${row ? Number(row.rank) || place : place}></div>
    </div>`;
  });
  return html`<div class="podium" part="podium" aria-hidden="true">${steps}</div>`;
}

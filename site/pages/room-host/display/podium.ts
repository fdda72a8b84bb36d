import { html, nothing } from 'lit';
import { podiumRows } from '../../../../components/connect/ranking.js';
import type { Racer, Standings } from '../../../../components/protocol/rooms.js';
import type { Board } from '../../../../components/rules/game.js';
import { emptyState } from '../../../scripts/page/loading.js';
import { LANGUAGE } from '../../../scripts/page/say.js';
import { avatar } from '../parts.js';
import { say, sayScore, sayScoreInFull } from '../say.js';
import { rankingTable } from './ranking-table.js';

const PLACES = [1, 2, 3];
const CONFETTI = 36;

/** Spread by the golden ratio, which looks random and leaves no gaps. */
const confetti = Array.from(
  { length: CONFETTI },
  (_, index) => html`<i .style=${`--across: ${(index * 0.618) % 1}; --late: ${index / CONFETTI}`}></i>`,
);

function step(board: Board, place: number, racer?: Racer): unknown {
  return html`<div class="step place-${place} ${racer ? '' : 'vacant'}">
    <div class="holder">
      ${place === 1 ? html`<pairs-icon name="crown"></pairs-icon>` : nothing}
      ${racer ? html`${avatar(racer)}<bdi>${racer.name}</bdi><span>${sayScoreInFull(board, racer.score ?? 0)}</span>` : nothing}
    </div>
    <div class="block">
      <b>${place.toLocaleString(LANGUAGE)}</b>
    </div>
  </div>`;
}

const sayOutstanding = (count: number): string => (count ? say('outstanding', { count }) : '');

/** The steps are a picture: the table beside them says the same, and has every place. */
export function podium(board: Board, { racers, outstanding }: Standings): unknown {
  const placed = racers.filter(({ place }) => place);
  const [winner] = placed;
  if (!winner)
    return html`<div class="scene panel">${emptyState(sayOutstanding(outstanding) || say('noWinner'))}</div>`;
  return html`<div class="scene finale">
    <div class="ceremony">
      <div>
        <h2>${say('winner', { name: winner.name })}</h2>
        <p class="outstanding" ?hidden=${!outstanding}>${sayOutstanding(outstanding)}</p>
      </div>
      <div class="steps" aria-hidden="true">
        ${PLACES.map((place) => step(board, place, placed[place - 1]))}
      </div>
      <div class="confetti">${confetti}</div>
    </div>
    <div class="panel">
      <h2>${say('results')}</h2>
      ${rankingTable(board, say('results'), podiumRows(board, placed, '', LANGUAGE))}
    </div>
  </div>`;
}

/** The first three, to be read out. */
export function sayPodium(board: Board, { racers, outstanding }: Standings): string {
  const places = racers
    .slice(0, PLACES.length)
    .flatMap(({ place, name, score }) =>
      place ? say('heardPlace', { place, name, score: sayScore(board, score ?? 0) }) : [],
    );
  return say('heardPodium', {
    places: [...places, sayOutstanding(outstanding)].join(' ').trim() || say('noWinner'),
  });
}

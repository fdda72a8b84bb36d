// The countdown and the race. A move redraws its own lane, and no other.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Racer, Standings } from '../../../../components/protocol/rooms.js';
import type { Board } from '../../../../components/rules/game.js';
import { LANGUAGE } from '../../../scripts/page/say.js';
import { andMore, avatar, byName } from '../parts.js';
import { say, sayPercent, sayScore } from '../say.js';

/** With more lanes than this, the leaders are hard to spot, and are named above. */
const FEW = 10;
/** How many columns there are for up to so many lanes. */
const COLUMNS: readonly [lanes: number, columns: number][] = [
  [FEW, 1],
  [24, 2],
  [42, 3],
  [60, 4],
  [90, 5],
  [140, 7],
];
const MOST_COLUMNS = 8;

const numbers = new Intl.NumberFormat(LANGUAGE);

export const countdown = (seconds: number): unknown =>
  html`<div class="scene countdown">
    <h2>${say('getReady')}</h2>
    ${keyed(seconds, html`<p role="timer">${numbers.format(seconds)}</p>`)}
  </div>`;

function figure(board: Board, { state, share, score, place, isHeld, isUnfinished }: Racer): string {
  if (isHeld) return say('held');
  if (isUnfinished && !place) return say('noResult');
  if (state === 'away') return say('away');
  if (state === 'finished') return place && score !== null ? sayScore(board, score) : say('done');
  // Rules that have no progress go by the score, and their share is only a comparison.
  return score === null ? sayPercent(share) : sayScore(board, score);
}

const medal = (place: number): unknown =>
  html`<b class="medal place-${place}" role="img" aria-label=${say('place', { place })}
    >${numbers.format(place)}</b
  >`;

function lane(board: Board, racer: Racer): unknown {
  const { name, state, share, score, place, isHeld } = racer;
  return guard(
    [name, state, share, score, place, isHeld],
    () =>
      html`<li class=${state} .style=${`--share: ${share}`}>
        <span class="rail"><span class="runner">${avatar(racer)}</span></span>
        <bdi>${name}</bdi>
        <span class="figure">${place ? medal(place) : nothing}<span>${figure(board, racer)}</span></span>
      </li>`,
  );
}

function leaders(racers: readonly Racer[]): unknown {
  const ahead = racers.slice(0, 3).filter(({ share, place }) => share > 0 || place);
  return html`<ol class="leaders row" aria-label=${say('leaders')}>
    ${ahead.map((racer, index) => html`<li>${medal(index + 1)}${avatar(racer)}<bdi>${racer.name}</bdi></li>`)}
  </ol>`;
}

/** Lanes are in order of name and never change places, so that each player can find their own. The server sends the first 200. */
export function track(board: Board, { racers, total, finished }: Standings): unknown {
  const shown = byName(racers);
  const columns = COLUMNS.find(([lanes]) => shown.length <= lanes)?.[1] ?? MOST_COLUMNS;
  const rows = Math.max(1, Math.ceil(shown.length / columns));
  const size = columns === 1 ? 'few' : columns <= 3 ? 'some' : 'many';
  return html`<div class="scene race">
    <div class="race-news row">
      <h2>${say('finishedCount', { finished, total })}</h2>
      ${shown.length > FEW ? leaders(racers) : nothing} ${andMore(total - shown.length)}
    </div>
    <div class="scrolls" role="group" aria-label=${say('race')} tabindex="0">
      <ul class="lanes ${size}" .style=${`--columns: ${columns}; --rows: ${rows}`}>
        ${repeat(
          shown,
          ({ id }) => id,
          (racer) => lane(board, racer),
        )}
      </ul>
    </div>
    ${racers.some(({ share }) => share > 0) ? nothing : html`<p class="go" aria-hidden="true">${say('go')}</p>`}
  </div>`;
}

// The figures that show what a game did for its player's best and rank.
import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../../components/elements/core/message.js';
import '../../../components/elements/pairs-icon/define.js';
import type { IconName } from '../../../components/elements/pairs-icon/pairs-icon.js';
import type { Receipt } from '../../../components/protocol/arcade.js';
import { formatScore, sortKey } from '../../../components/rules/boards.js';
import { LANGUAGE } from '../page/say.js';
import { playerStorage } from '../players/player-storage.js';
import { say, type Standing } from './receipt-wording.js';

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** Notes a game's rank, and the one that its player had after their game before it in this browser. */
export function noteRank({ id, board, rank }: Receipt): void {
  const last = playerStorage.record(`rank:${board}`);
  // With no server, a rank is one game's and not the player's.
  if (!arcade.online || !rank || last.id === id) return;
  playerStorage.set(`rank:${board}`, { id, rank, climbed: (Number(last.rank) || rank) - rank });
}

function placesClimbed({ id, board, rank }: Receipt): number {
  const noted = playerStorage.record(`rank:${board}`);
  return noted.id === id && noted.rank === rank ? Number(noted.climbed) : 0;
}

const figure = (icon: IconName, label: string, value: string, change = '', isGain = false): TemplateResult =>
  html`<div class=${isGain ? 'gain' : nothing}>
    <dt><pairs-icon name=${icon}></pairs-icon>${label}</dt>
    <dd><b>${value}</b> ${change}</dd>
  </div>`;

function bestFigure({ board, score, best }: Standing): TemplateResult {
  const gain = best === undefined ? Infinity : sortKey(board, best) - sortKey(board, score);
  const isTimed = board.unit === 'milliseconds';
  const gap = isTimed
    ? say('seconds', { seconds: formatNumber(Math.abs(gain) / 1000, LANGUAGE, HUNDREDTHS) })
    : formatNumber(Math.abs(gain), LANGUAGE);
  const shown = formatScore(board, gain > 0 ? score : (best ?? score), LANGUAGE);
  let change = gain ? say('missed', { gap }) : say('equalled');
  if (gain > 0) change = best === undefined ? say('first') : `${isTimed ? '−' : '+'}${gap}`;
  return figure('trophy', say('yourBest'), shown, change, gain > 0);
}

function rankFigures(receipt: Receipt): TemplateResult[] {
  const { rank, rankToday } = receipt;
  if (!rank) return [];
  const climbed = placesClimbed(receipt);
  const icon = rank === 1 ? 'crown' : climbed > 0 ? 'up' : 'podium';
  const change = climbed > 0 ? say('climbed', { places: climbed }) : '';
  const always = figure(icon, say('yourRank'), say('place', { rank }), change, climbed > 0);
  if (!rankToday) return [always];
  return [
    always,
    figure(rankToday === 1 ? 'crown' : 'podium', say('today'), say('place', { rank: rankToday })),
  ];
}

export const standingFigures = (standing: Standing): TemplateResult =>
  html`<dl class="standing">
    ${bestFigure(standing)} ${standing.receipt && rankFigures(standing.receipt)}
  </dl>`;

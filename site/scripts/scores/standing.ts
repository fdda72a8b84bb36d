// What a game did for its player's best and rank. A game's page loads this only when a game has ended.
import '../../../components/elements/pairs-icon/define.js';
import type { IconName } from '../../../components/elements/pairs-icon/pairs-icon.js';
import { formatNumber } from '../../../components/elements/core/message.js';
import { formatScore, sortKey } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import type { Receipt } from '../../../components/protocol/arcade.js';
import { create } from '../page/dom.js';
import { LANGUAGE } from '../page/say.js';
import { placesClimbed } from './climb.js';
import { say } from './receipt-wording.js';

export interface Standing {
  readonly board: Board;
  readonly score: number;
  /** The player's best from before this game. */
  readonly best?: number;
  /** Known once the game is saved. */
  readonly receipt?: Receipt;
}

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

function figure(icon: IconName, label: string, value: string, change: string, isGain: boolean): HTMLElement {
  return create(
    'div',
    { className: isGain ? 'gain' : '' },
    create('dt', {}, create('pairs-icon', { name: icon }), label),
    create('dd', {}, create('b', {}, value), ' ', change),
  );
}

function bestFigure({ board, score, best }: Standing): HTMLElement {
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

function rankFigures(receipt: Receipt): HTMLElement[] {
  const { rank, rankToday } = receipt;
  if (!rank) return [];
  const climbed = placesClimbed(receipt);
  const icon = rank === 1 ? 'crown' : climbed > 0 ? 'up' : 'podium';
  const change = climbed > 0 ? say('climbed', { places: climbed }) : '';
  const always = figure(icon, say('yourRank'), say('place', { rank }), change, climbed > 0);
  if (!rankToday) return [always];
  const todaysIcon = rankToday === 1 ? 'crown' : 'podium';
  return [always, figure(todaysIcon, say('today'), say('place', { rank: rankToday }), '', false)];
}

/** Fills a `<dl class="standing">`. */
export function showStanding(list: HTMLElement, standing: Standing): void {
  const { receipt } = standing;
  list.replaceChildren(bestFigure(standing), ...(receipt ? rankFigures(receipt) : []));
}

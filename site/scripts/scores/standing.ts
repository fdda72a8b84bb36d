// What a game did for its player's best and rank. A game's page loads this only when a game has ended.
import '../../../components/elements/pairs-icon/define.js';
import type { IconName } from '../../../components/elements/pairs-icon/pairs-icon.js';
import { formatScore, sortKey } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import type { Receipt } from '../../../server/protocol.js';
import { create } from '../page/dom.js';
import { placesClimbed } from './climb.js';

export interface Standing {
  readonly board: Board;
  readonly score: number;
  /** The player's best from before this game. */
  readonly best?: number;
  /** Known once the game is saved. */
  readonly receipt?: Receipt;
}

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
  const gap = isTimed ? `${(Math.abs(gain) / 1000).toFixed(2)} s` : Math.abs(gain);
  const shown = formatScore(board, gain > 0 ? score : (best ?? score));
  let change = gain ? `missed by ${gap}` : 'equalled';
  if (gain > 0) change = best === undefined ? 'first!' : `${isTimed ? '−' : '+'}${gap}`;
  return figure('trophy', 'Your best', shown, change, gain > 0);
}

function rankFigure(receipt: Receipt): HTMLElement {
  const { rank } = receipt;
  const climbed = placesClimbed(receipt);
  const icon = rank === 1 ? 'crown' : climbed > 0 ? 'up' : 'podium';
  return figure(icon, 'Your rank', `#${rank}`, climbed > 0 ? `up ${climbed}` : '', climbed > 0);
}

/** Fills a `<dl class="standing">`. */
export function showStanding(list: HTMLElement, standing: Standing): void {
  const { receipt } = standing;
  list.replaceChildren(bestFigure(standing), ...(receipt ? [rankFigure(receipt)] : []));
}

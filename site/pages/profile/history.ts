import type { ChartPoint } from '../../../components/elements/pairs-chart/pairs-chart.js';
import type { GameStatistics } from '../../../components/protocol/arcade.js';
import { DATE_LANGUAGE } from '../../scripts/page/say.js';

type Recent = GameStatistics['recent'];

const WHEN = new Intl.DateTimeFormat(DATE_LANGUAGE, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});

/** A game is on its own board. One of Pairs is also on the board of each level at which it scored. */
function scoreOn(wanted: string, { board, score, details }: Recent[number]): number | undefined {
  if (board === wanted) return score;
  const level = /^pairs-level-(\d+)$/.exec(wanted)?.[1];
  if (board !== 'pairs' || !level) return undefined;
  return (
    (details as { levels?: { points: number }[] } | null)?.levels?.[Number(level) - 1]?.points || undefined
  );
}

/** A player's recent scores on one board, oldest first. */
export function historyOf(board: string, recent: Recent): ChartPoint[] {
  return recent.flatMap((game) => {
    const value = scoreOn(board, game);
    return value === undefined ? [] : { label: WHEN.format(game.playedAt), value };
  });
}

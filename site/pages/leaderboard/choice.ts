// Which board is on show, as the address says it.
import { queryOf } from '../../../components/client/request.js';
import type { Board } from '../../../components/rules/game.js';
import type { Period } from '../../../components/protocol/arcade.js';
import type { ListedGame } from '../../scripts/page/listed-games.js';

export interface Choice {
  readonly game: ListedGame;
  readonly board: Board;
  readonly period: Period;
}

const DATED: readonly Period[] = ['day', 'week', 'previous-day', 'previous-week'];

/** `board` may name a game. Whatever the arcade does not have gives way to the first game, and to all time. */
export function readChoice(games: readonly ListedGame[], search: string): Choice {
  const query = new URLSearchParams(search);
  const isWanted = ({ id }: Board): boolean => id === query.get('board');
  const game: ListedGame =
    games.find((each) => each.game === query.get('board') || each.boards.some(isWanted)) ??
    (games[0] as ListedGame);
  const board: Board = game.boards.find(isWanted) ?? (game.boards[0] as Board);
  const period = board.isLevel ? undefined : DATED.find((each) => each === query.get('period'));
  return { game, board, period: period ?? 'all' };
}

export const writeChoice = (board: string, period: Period): string =>
  `?${queryOf({ board, period: period === 'all' ? undefined : period })}`;

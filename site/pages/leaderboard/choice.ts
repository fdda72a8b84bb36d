// Which board is on show, as the address says it.
import { queryOf } from '../../../components/client/request.js';
import type { Period } from '../../../components/protocol/arcade.js';
import type { Board } from '../../../components/rules/game.js';
import { goTo } from '../../scripts/page/address.js';
import { type ListedGame, listedGames } from '../../scripts/page/listed-games.js';

export interface Choice {
  readonly game: ListedGame;
  readonly board: Board;
  readonly period: Period;
}

export const GAMES = listedGames();
export const PERIODS: readonly Period[] = ['all', 'day', 'week', 'previous-day', 'previous-week'];

/** `id` may name a game. Whatever the arcade does not have gives way to the first game, and to all time. */
function findChoice(id: string | null, wanted: string | null): Choice {
  const isWanted = (board: Board): boolean => board.id === id;
  const game: ListedGame =
    GAMES.find((each) => each.game === id || each.boards.some(isWanted)) ?? (GAMES[0] as ListedGame);
  const board: Board = game.boards.find(isWanted) ?? (game.boards[0] as Board);
  const period = board.isLevel ? undefined : PERIODS.find((each) => each === wanted);
  return { game, board, period: period ?? 'all' };
}

export function readChoice(): Choice {
  const query = new URLSearchParams(location.search);
  return findChoice(query.get('board'), query.get('period'));
}

export function choose(id: string, wanted: string = readChoice().period): void {
  const [{ board, period }, before] = [findChoice(id, wanted), readChoice()];
  if (board !== before.board || period !== before.period)
    goTo(`?${queryOf({ board: board.id, period: period === 'all' ? undefined : period })}`);
}

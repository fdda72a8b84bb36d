import { arcade } from '#arcade';
import { formatScore } from '../../../components/rules/boards.js';
import type { ScoreColumn, ScoreRow } from '../../../components/elements/score-table/score-table.js';
import type { LeaderboardRow } from '../../../server/protocol.js';
import type { ListedGame } from './listed-games.js';

/** What tells rows apart. A server's board has a row for each player, and a static one a row for each game. */
export const rowId = ({ name, gameId }: LeaderboardRow): string => (arcade.online ? name : String(gameId));

export function tableColumns({ game, boards, isExtra }: ListedGame): ScoreColumn[] {
  // A game's own board is its total, which reads best after the levels.
  const inOrder = [...boards.filter(({ id }) => id !== game), ...boards.filter(({ id }) => id === game)];
  const hasSeveral = boards.length > 1;
  return [
    { key: 'rank', label: 'Rank' },
    { key: 'avatar', label: 'Avatar' },
    { key: 'name', label: 'Name', align: 'start', rowHeader: true },
    ...inOrder.map(({ id, label }) => ({ key: id, label, sortable: hasSeveral, optional: true })),
    ...(isExtra ? [] : [{ key: 'watch', label: 'Replay' }]),
  ];
}

/** `shown` is the id of the board on show, which the row's replay is told of. */
export function tableRow({ game, boards }: ListedGame, row: LeaderboardRow, shown = boards[0]?.id): ScoreRow {
  const { rank, name, avatar, bests, gameId } = row;
  const scores = boards.map((board): [string, string | null] => {
    const best = bests[board.id];
    return [board.id, best === undefined ? null : formatScore(board, best)];
  });
  const replay = `/watch/${game}/?game=${gameId}${shown === boards[0]?.id ? '' : `&board=${shown}`}`;
  return {
    id: rowId(row),
    rank,
    name,
    avatar: { image: arcade.avatarUrl(avatar), label: `${name}’s avatar` },
    ...Object.fromEntries(scores),
    watch: { text: 'Watch', label: `Watch ${name}`, href: arcade.url(replay) },
  };
}

import { arcade } from '#arcade';
import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import type { ScoreColumn, ScoreRow } from '../../../components/elements/score-table/score-table.js';
import type { LeaderboardRow } from '../../../components/protocol/arcade.js';
import type { Choice } from './choice.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { say } from './say.js';

/** What tells rows apart. A server's board has a row for each player, and a static one a row for each game. */
const rowId = ({ name, gameId }: LeaderboardRow): string => (arcade.online ? name : String(gameId));

/** A game's own board is its total, which reads best after the levels. Only all time has those. */
function boardsShown({ game: { game, boards }, period }: Choice): Board[] {
  if (period !== 'all') return boards.filter(({ isLevel }) => !isLevel);
  return [...boards.filter(({ id }) => id !== game), ...boards.filter(({ id }) => id === game)];
}

export function tableColumns(choice: Choice): ScoreColumn[] {
  const boards = boardsShown(choice);
  return [
    { key: 'rank', label: say('rank') },
    { key: 'avatar', label: say('avatar') },
    { key: 'name', label: say('name'), align: 'start', rowHeader: true },
    ...boards.map(({ id, label }) => ({ key: id, label, sortable: boards.length > 1, optional: true })),
    ...(choice.game.hasElement ? [{ key: 'watch', label: say('replay') }] : []),
  ];
}

export function tableRow(choice: Choice, row: LeaderboardRow): ScoreRow {
  const { game, board: shown } = choice;
  const { rank, name, avatar, score, bests, gameId } = row;
  const scores = boardsShown(choice).map((board): [string, string | null] => {
    const best = board === shown ? score : bests[board.id];
    return [board.id, best === undefined ? null : formatScore(board, best, LANGUAGE)];
  });
  const replay = `/watch/${game.game}/?game=${gameId}${shown === game.boards[0] ? '' : `&board=${shown.id}`}`;
  return {
    id: rowId(row),
    rank,
    name,
    avatar: { image: arcade.avatarUrl(avatar), label: say('avatarOf', { name }) },
    ...Object.fromEntries(scores),
    watch: { text: say('watch'), label: say('watchPlayer', { name }), href: arcade.url(replay) },
  };
}

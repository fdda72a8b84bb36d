// A room's board and a race's podium, as `<pairs-leaderboard>` takes them.
import type { ScoreColumn, ScoreRow } from '../elements/score-table/model.js';
import { formatScore } from '../rules/boards.js';
import type { Board } from '../rules/game.js';
import type { LeaderboardRow } from '../protocol/arcade.js';
import type { Racer } from '../protocol/rooms.js';

type Ranked = Pick<LeaderboardRow, 'rank' | 'name' | 'avatar' | 'score'>;

/** The headings, in the reader's language. With none for `avatar`, there are no avatars. */
type Labels = Readonly<Record<'rank' | 'name' | 'score', string> & { avatar?: string }>;

export const rankingColumns = (labels: Labels): ScoreColumn[] => [
  { key: 'rank', label: labels.rank },
  ...(labels.avatar ? [{ key: 'avatar', label: labels.avatar, optional: true }] : []),
  { key: 'name', label: labels.name, align: 'start', rowHeader: true },
  { key: 'score', label: labels.score },
];

/** `origin` is the arcade's, for a page that is elsewhere. */
export function rankingRow(
  board: Board,
  { rank, name, avatar, score }: Ranked,
  origin = '',
  language?: string,
): ScoreRow {
  return {
    rank,
    name,
    avatar: { image: `${origin}/avatars/${avatar}.svg` },
    score: formatScore(board, score, language),
  };
}

/** Those of a race's racers who have a place, in order. */
export const podiumRows = (
  board: Board,
  racers: readonly Racer[],
  origin = '',
  language?: string,
): ScoreRow[] =>
  racers.flatMap(({ place, score, ...racer }) =>
    place && score !== null ? [rankingRow(board, { ...racer, rank: place, score }, origin, language)] : [],
  );

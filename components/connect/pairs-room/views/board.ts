import { html } from 'lit';
import type { LiveBoard } from '../../../client/live-board.js';
import type { PairsPageEvent } from '../../../elements/pairs-leaderboard/pairs-leaderboard.js';
import type { ScoreColumn } from '../../../elements/score-table/model.js';
import type { Board } from '../../../rules/game.js';
import { rankingColumns, rankingRow } from '../../ranking.js';
import type { ActivitySession } from '../activity-session.js';
import type { RoomSession } from '../room-session.js';
import type { Words } from './words.js';

/** The parts of a board that a page can style. */
export const BOARD_PARTS = 'podium, step, table, header, cell, pager, button';

export const columnsOf = ({ unit }: Board, { say }: Words, hasAvatars: boolean): ScoreColumn[] =>
  rankingColumns({
    rank: say('rank'),
    avatar: hasAvatars ? say('avatar') : undefined,
    name: say('name'),
    score: say(unit === 'points' ? 'points' : 'time'),
  });

/** It is given no `total`, which it would announce whenever a rival finished. */
export function liveBoard(
  { api }: RoomSession,
  { room }: ActivitySession,
  board: LiveBoard,
  words: Words,
  hasAvatars: boolean,
): unknown {
  const { page, error } = board;
  const hasPrevious = board.cursors.length > 0;
  const { say, language } = words;
  const turn = (event: PairsPageEvent): void => {
    event.stopPropagation();
    board.turn(event.detail.direction);
  };
  return html`<section>
    <h3>${say('board')}</h3>
    <pairs-leaderboard
      part="board"
      exportparts=${BOARD_PARTS}
      class=${hasPrevious || page?.next ? '' : 'one-page'}
      .columns=${columnsOf(room.board, words, hasAvatars)}
      .rows=${page?.rows.map((row) => rankingRow(room.board, row, api.origin, language))}
      .mine=${page?.me && rankingRow(room.board, page.me, api.origin, language)}
      .error=${!page && error ? say('offline') : undefined}
      ?loading=${!page}
      ?has-previous=${hasPrevious}
      ?has-next=${Boolean(page?.next)}
      @pairs-page=${turn}
    ></pairs-leaderboard>
  </section>`;
}

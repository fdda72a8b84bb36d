import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import english from './phrases.json' with { type: 'json' };
import { LANGUAGE, sayFrom } from '../../scripts/page/say.js';

export const say = sayFrom('challenge', english);

/** Whose challenge it is, and what to beat. A challenger who has no profile has no name. */
export function dare(board: Board, score: number, name = say('friend')): string {
  return board.unit === 'points'
    ? say('darePoints', { name, points: score })
    : say('dareScore', { name, score: formatScore(board, score, LANGUAGE) });
}

/** Who won, given how far ahead the player is. */
export function verdict(lead: number, name?: string): string {
  if (lead < 0) return say('theyWin', { name: name ?? say('friend') });
  if (lead > 0) return name ? say('youBeat', { name }) : say('youWin');
  return say('tie');
}

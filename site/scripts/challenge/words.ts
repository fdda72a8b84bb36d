import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';

/** What labels a challenger who has no profile. Sentences have their own words for one. */
export const NAMELESS = 'Your friend';

/** Whose challenge it is, and what to beat. */
export function dare(board: Board, score: number, name = NAMELESS): string {
  return board.unit === 'points'
    ? `${name} challenges you to beat ${score} points on the same deal.`
    : `${name} challenges you to beat ${formatScore(board, score)} on the same deal.`;
}

/** Who won, given how far ahead the player is. */
export function verdict(lead: number, name?: string): string {
  if (lead < 0) return `${name ?? NAMELESS} wins this one.`;
  if (lead > 0) return name ? `You beat ${name}!` : 'You win this one!';
  return 'It’s a tie!';
}

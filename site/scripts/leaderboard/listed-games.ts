import type { Rules } from '../../../components/rules/game.js';
import { find } from '../page/dom.js';

export type GameSummary = Pick<Rules, 'game' | 'title' | 'boards'>;

/** The games and their boards, as the template lists them: a page of scores need not load any rules. */
export function listedGames(): GameSummary[] {
  return JSON.parse(find('[data-games]').dataset.games ?? '') as GameSummary[];
}

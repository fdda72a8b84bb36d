import { arcade } from '#arcade';
import '../../../components/match-up-game/define.js';
import type { MatchUpGame, MatchUpLeader } from '../../../components/match-up-game/match-up-game.js';
import { matchUpRules } from '../../../components/rules/match-up/rules.js';
import { find } from '../dom.js';
import { loadExtras } from '../extras.js';
import { connectGame } from '../game-page.js';
import { ScoreActions } from '../scores/score-actions.js';

const LEADERS = 10;

/** The fastest players, and the caller below them if not among them. */
async function leaders(board: string): Promise<readonly MatchUpLeader[]> {
  const { rows, me } = await arcade.leaderboard({ board, limit: LEADERS });
  return me && !rows.some(({ name }) => name === me.name) ? [...rows, me] : rows;
}

const game = find<MatchUpGame>('match-up-game');
const actions = new ScoreActions();

game.player = arcade.player?.name;
game.addEventListener('pairs-match-up-leaderboard', (event) =>
  event.respondWith(leaders(event.detail.board)),
);
connectGame(game, matchUpRules, {
  onOver(finished) {
    actions.offer(finished);
    loadExtras(finished.recording);
  },
});

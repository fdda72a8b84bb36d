import { arcade } from '#arcade';
import '../../../components/games/match-up/define.js';
import type { MatchUpGame, MatchUpLeader } from '../../../components/games/match-up/match-up-game.js';
import { matchUpRules } from '../../../components/rules/match-up/rules.js';
import { find } from '../page/dom.js';
import { loadExtras } from '../play/extras.js';
import { connectGame } from '../play/game-page.js';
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

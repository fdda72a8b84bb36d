import '../../../components/games/chameleon/define.js';
import type { ChameleonGame } from '../../../components/games/chameleon/chameleon-game.js';
import { chameleonRules } from '../../../components/rules/chameleon/rules.js';
import { ROUND_LIFETIME_MS } from '../../../components/rules/round.js';
import { find } from '../page/dom.js';
import { connectGame } from '../play/game-page.js';
import { ScoreActions } from '../scores/score-actions.js';

const HOUR_MS = 60 * 60 * 1000;
/** A round's last hour is kept for finishing the game. */
const CONTINUE_WITHIN_MS = ROUND_LIFETIME_MS - HOUR_MS;

const game = find<ChameleonGame>('chameleon-game');
const actions = new ScoreActions();

connectGame(game, chameleonRules, {
  onRound: ({ id, seed }) => (game.round = { id, seed, expiresAt: Date.now() + CONTINUE_WITHIN_MS }),
  savedRound: () => game.roundId,
  onOver: (finished) => actions.offer(finished),
});

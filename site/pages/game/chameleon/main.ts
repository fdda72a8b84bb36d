import { ROUND_LIFETIME_MS } from '../../../../components/rules/round.js';
import { find } from '../../../scripts/page/dom.js';
import { connectGame } from '../game-page.js';

const HOUR_MS = 60 * 60 * 1000;
/** A round's last hour is kept for finishing the game. */
const CONTINUE_WITHIN_MS = ROUND_LIFETIME_MS - HOUR_MS;

const game = find<HTMLElementTagNameMap['chameleon-game']>('.game');

connectGame({
  onRound: ({ id, seed }) => (game.round = { id, seed, expiresAt: Date.now() + CONTINUE_WITHIN_MS }),
  savedRound: () => game.roundId,
});

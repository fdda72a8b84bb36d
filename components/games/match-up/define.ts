import '../../elements/pairs-card-grid/define.js';
import '../../elements/score-table/define.js';
import { defineGame } from '../../kit/index.js';
import { MatchUpGame } from './match-up-game.js';

export * from './match-up-game.js';

defineGame('match-up-game', MatchUpGame);

declare global {
  interface HTMLElementTagNameMap {
    'match-up-game': MatchUpGame;
  }
}

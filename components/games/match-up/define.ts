import '../../elements/pairs-button/define.js';
import '../../elements/pairs-card-grid/define.js';
import '../../elements/pairs-dialog/define.js';
import '../../elements/score-table/define.js';
import { define } from '../../elements/core/define.js';
import { MatchUpGame } from './match-up-game.js';

export * from './match-up-game.js';

define('match-up-game', MatchUpGame);

declare global {
  interface HTMLElementTagNameMap {
    'match-up-game': MatchUpGame;
  }
}

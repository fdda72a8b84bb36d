import '../pairs-button/define.js';
import '../pairs-card-grid/define.js';
import '../pairs-dialog/define.js';
import '../score-table/define.js';
import { define } from '../internal/define.js';
import { MatchUpGame } from './match-up-game.js';

export * from './match-up-game.js';

define('match-up-game', MatchUpGame);

declare global {
  interface HTMLElementTagNameMap {
    'match-up-game': MatchUpGame;
  }
}

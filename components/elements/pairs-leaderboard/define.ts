import '../pairs-icon/define.js';
import '../score-table/define.js';
import { define } from '../core/define.js';
import { PairsLeaderboard } from './pairs-leaderboard.js';

export * from './pairs-leaderboard.js';

define('pairs-leaderboard', PairsLeaderboard);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-leaderboard': PairsLeaderboard;
  }
}

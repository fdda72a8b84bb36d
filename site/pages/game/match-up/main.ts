import { arcade } from '#arcade';
import { find } from '../../../scripts/page/dom.js';
import { connectGame } from '../game-page.js';

find<HTMLElementTagNameMap['match-up-game']>('.game').player = arcade.player?.name;
connectGame();

import { arcade } from '#arcade';
import { find } from '../../page/dom.js';
import { connectGame } from '../../play/game-page.js';

find<HTMLElementTagNameMap['match-up-game']>('.game').player = arcade.player?.name;
connectGame();

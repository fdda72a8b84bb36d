import '../../elements/emoji-builder/define.js';
import '../../elements/emoji-face/define.js';
import '../../elements/pairs-dialog/define.js';
import '../../elements/pairs-field/define.js';
import '../../elements/pairs-leaderboard/define.js';
import '../../elements/pairs-progress/define.js';
import { define } from '../../elements/core/define.js';
import { PairsRoom } from './pairs-room.js';

export * from './pairs-room.js';

define('pairs-room', PairsRoom);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-room': PairsRoom;
  }
}

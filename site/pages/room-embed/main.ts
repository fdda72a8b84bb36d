import '../../../components/connect/pairs-room/define.js';
import { reportToParent } from '../../scripts/embed/messages.js';
import '../../scripts/play/game-phrases.js';

// An embed's address ends as its room's does.
const room = Object.assign(document.createElement('pairs-room'), {
  src: location.href,
  noAvatars: 'brand' in document.documentElement.dataset,
});
document.querySelector('#room')?.append(room);
reportToParent(room);

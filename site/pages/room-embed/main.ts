import '../../../components/connect/pairs-room/define.js';
import { reportToParent } from '../../scripts/embed/messages.js';
import '../../scripts/play/game-phrases.js';
import { followPassLinks } from '../../scripts/rooms/pass-link.js';

// An embed's address ends as its room's does.
const room = Object.assign(document.createElement('pairs-room'), {
  src: location.pathname + location.search,
  counters: new URLSearchParams(location.search).get('counters') ?? undefined,
  noAvatars: 'brand' in document.documentElement.dataset,
});
document.querySelector('#room')?.append(room);
followPassLinks(room);
reportToParent(room);

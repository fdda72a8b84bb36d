import { arcade } from '#arcade';
import { roomUrl } from '../../../scripts/rooms/addresses.js';
import { ShareDialog } from '../../../scripts/share/share-dialog.js';
import { hasElement, type HostedRoom, titleOf } from '../hosted-room.js';
import { say } from '../say.js';

export function shareRoom(hosted: HostedRoom): Promise<unknown> {
  const { code, title, brandId } = hosted.room;
  return new ShareDialog({
    brandId,
    title: title || titleOf(hosted.activity),
    link: roomUrl(code),
    origin: hosted.lanOrigin,
    embed: arcade.url(`/embed/room/${code}`),
    tag: 'pairs-room',
    room: {
      src: `${location.origin}/room/${code}`,
      comment: hosted.activities.every(hasElement) ? undefined : say('yourGame'),
    },
  }).show();
}

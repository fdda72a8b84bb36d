import { arcade } from '#arcade';
import { roomUrl } from '../../../scripts/rooms/addresses.js';
import { ShareDialog } from '../../../scripts/share/share-dialog.js';
import { hasElement, type HostedRoom } from '../hosted-room.js';
import { say } from '../say.js';

export function shareRoom(hosted: HostedRoom): Promise<unknown> {
  const { code, title, brandId } = hosted.room;
  return new ShareDialog({
    brandId,
    title: title || hosted.setup.gameTitle,
    link: roomUrl(code),
    embed: arcade.url(`/embed/room/${code}`),
    tag: 'pairs-room',
    room: {
      src: `${location.origin}/room/${code}`,
      comment: hasElement(hosted) ? undefined : say('yourGame'),
    },
  }).show();
}

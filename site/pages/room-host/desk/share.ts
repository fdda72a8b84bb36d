import type { Room } from '../../../../components/protocol/rooms.js';
import { copyText } from '../../../scripts/page/copy.js';
import { find } from '../../../scripts/page/dom.js';
import { roomUrl } from '../../../scripts/rooms/addresses.js';
import { pressed } from '../press.js';
import { say } from '../say.js';

/** It names no language: the element speaks that of the page that it is in. */
function snippetFor({ code }: Room, isOurs: boolean): string {
  const inside = isOurs ? '' : `\n  <!-- ${say('yourGame')} -->\n`;
  return `<script src="${location.origin}/elements/pairs-elements.js" defer></script>
<pairs-room src="${location.origin}/room/${code}">${inside}</pairs-room>`;
}

export function connectSharing(room: Room, isOurs: boolean): void {
  find<HTMLAnchorElement>('#open-link').href = find('#link').textContent =
    location.origin + roomUrl(room.code);
  find('#snippet').textContent = snippetFor(room, isOurs);
  for (const button of document.querySelectorAll<HTMLElement>('[data-copies]')) {
    const source = find(button.dataset.copies ?? '');
    button.onclick = pressed(async () => say((await copyText(source)) ? 'copied' : 'copyYourself'));
  }
}

// How to get in: the address, the code and the QR code.
import { arcade } from '#arcade';
import { html, render } from 'lit';
import { encode } from 'uqr';
import { find } from '../../scripts/page/dom.js';
import { groupsOf, roomUrl } from '../../scripts/rooms/addresses.js';
import type { LiveRoom } from './live-room.js';
import { pressed } from './press.js';
import { say } from './say.js';

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function drawQrCode(link: string): void {
  const { data, size } = encode(link, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  find('#qr').setAttribute('viewBox', `0 0 ${size} ${size}`);
  find('#qr path').setAttribute('d', squares.join(''));
}

function invitation(): unknown {
  const [before, after] = say('joinAt', { address: '\0' }).split('\0');
  return html`${before}<strong dir="ltr" translate="no">${location.host}${arcade.url('/rooms')}</strong
    >${after}`;
}

export function connectDoor(live: LiveRoom): void {
  const { code } = live.room;
  const lock = find('#lock');
  const tiles = (group: string): unknown =>
    html`<span>${[...group].map((letter) => html`<b>${letter}</b>`)}</span>`;
  render(groupsOf(code).map(tiles), find('#code'));
  drawQrCode(location.origin + roomUrl(code));
  find('#only-here').hidden = !THIS_COMPUTER.test(location.hostname);

  live.watch(
    ({ hosting: { room } }) => ({ isLocked: room.isLocked, isClosed: room.isClosed }),
    ({ isLocked, isClosed }) => {
      find('.door').classList.toggle('shut', isLocked || isClosed);
      render(isClosed ? say('closedNote') : isLocked ? say('lockedNote') : invitation(), find('#join-at'));
      lock.textContent = say(isLocked ? 'unlock' : 'lock');
    },
  );
  lock.onclick = pressed(async () => {
    await live.act(live.routes.change({ isLocked: !live.state.hosting.room.isLocked }));
  });
}

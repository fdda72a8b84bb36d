import { arcade } from '#arcade';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import type { RoomSummary } from '../../../../components/protocol/rooms.js';
import { groupsOf, roomUrl } from '../../../scripts/rooms/addresses.js';
import { say } from '../say.js';

const IS_THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

function qrCode(link: string): unknown {
  const { data, size } = encode(link, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg
    id="qr"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${say('scan')}
    shape-rendering="crispEdges"
  >
    <path d=${squares.join('')} />
  </svg>`;
}

function joinAt(): unknown {
  const [before, after] = say('joinAt', { address: '\0' }).split('\0');
  return html`${before}<strong dir="ltr" translate="no">${location.host}${arcade.url('/rooms')}</strong
    >${after}`;
}

const letters = (group: string): unknown =>
  html`<span>${[...group].map((letter) => html`<b>${letter}</b>`)}</span>`;

/** How to join: the address, the code and the QR code. Or else why nobody can. */
export function invitation({ code, isTakenDown, isClosed, isLocked }: RoomSummary): unknown {
  const whyNot = isTakenDown ? 'takenDownNote' : isClosed ? 'closedNote' : isLocked && 'lockedNote';
  return html`<div class="invitation ${whyNot ? 'shut' : ''}">
    <p id="join-at">${whyNot ? say(whyNot) : joinAt()}</p>
    <p id="code" dir="ltr" translate="no">${groupsOf(code).map(letters)}</p>
    ${guard([code], () => qrCode(location.origin + roomUrl(code)))}
    ${IS_THIS_COMPUTER ? html`<p class="hint">${say('onlyHere')}</p>` : nothing}
  </div>`;
}

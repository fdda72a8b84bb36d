import { arcade } from '#arcade';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { RoomSummary } from '../../../../components/protocol/rooms.js';
import { groupsOf, roomUrl } from '../../../scripts/rooms/addresses.js';
import { IS_THIS_COMPUTER } from '../../../scripts/share/addresses.js';
import { qrCode } from '../../../scripts/share/qr-code.js';
import { say as sayShare } from '../../../scripts/share/say.js';
import { say } from '../say.js';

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
    ${guard([code], () => qrCode(location.origin + roomUrl(code), say('scan'), 'qr'))}
    ${IS_THIS_COMPUTER ? html`<p class="hint">${sayShare('onlyHere')}</p>` : nothing}
  </div>`;
}
